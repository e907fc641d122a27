"""The system's Chromium, which the browser tests drive."""

import os
import shutil

from scripts.project import SetupError, run, say

SETTING = "AUZTRALIA_CHROMIUM"
_PROGRAMS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
# Without a Chinese font the pages would be laid out with empty boxes.
_APT_PACKAGES = ("chromium", "fonts-noto-cjk")

_FEATURES_OFF = (
    # Playwright turns these off too, but Chromium reads only the last such list.
    *("AimEnabled", "AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose"),
    *("DialMediaRouteProvider", "GlobalMediaControls", "HttpsFirstBalancedModeAutoEnable"),
    *("HttpsUpgrades", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying"),
    *("OptimizationHints", "PaintHolding", "ThirdPartyStoragePartitioning", "Translate"),
    # The browser's own toolbar, which no one sees, costs a second for each window.
    *("InitialWebUI", "PreloadTopChromeWebUI", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"),
    *("WebUIOmniboxPopup", "WebUIReloadButton"),
)
FLAGS = ["--disable-gpu", "--disable-quic", f"--disable-features={','.join(_FEATURES_OFF)}"]


def find_chromium() -> str:
    if chosen := os.environ.get(SETTING):
        if found := shutil.which(chosen):
            return found
        raise SetupError(f"{SETTING} is set to {chosen}, which is not a program.")
    for program in _PROGRAMS:
        if found := shutil.which(program):
            return found
    raise SetupError(
        "The browser tests need Chromium or Chrome. Install it with the system's package manager "
        f"(sudo apt-get install {' '.join(_APT_PACKAGES)}), or set {SETTING} to its path."
    )


def install_chromium() -> None:
    """Install Chromium if it is missing and that takes no password; otherwise say how to."""
    try:
        find_chromium()
    except SetupError:
        if os.environ.get(SETTING) or os.geteuid() != 0 or not shutil.which("apt-get"):
            raise
        say("Installing Chromium with apt-get...")
        environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        run(["apt-get", "update"], env=environment)
        run(
            ["apt-get", "install", "-y", "--no-install-recommends", *_APT_PACKAGES], env=environment
        )
