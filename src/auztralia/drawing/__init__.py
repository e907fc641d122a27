"""Private: a view drawn as text or as a picture. Only a view and the printed kit come in."""
