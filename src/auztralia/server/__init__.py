"""Private: the HTTP server. Its public face is the routes in docs/http.md."""
