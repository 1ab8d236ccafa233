# PyInstaller runs this file, once build.py has drawn the icon.
import sys

from run import ROOT
from tools.package import contents

analysis = Analysis(
    [ROOT / "tools/package/entry.py"],
    pathex=[ROOT],
    hiddenimports=contents.game_modules(),
    excludes=contents.unwanted_modules(),
)
icon = ROOT / "build/icon.png" if sys.platform == "win32" else None
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="after-sunset", icon=icon, upx=False)
binaries = [each for each in analysis.binaries if not contents.belongs_to_system(each[0])]
COLLECT(program, binaries, analysis.datas, name="after-sunset", upx=False)
