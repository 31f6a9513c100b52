"""Gives each file of a Unity package its .meta file. Usage: write_meta.py FOLDER

Unity ignores a file without one in a package that it may not write to. A library's also says which
platform loads it.
"""

import sys
import uuid
from pathlib import Path

# By folder: the player, the editor's system, and the processor.
PLATFORMS = {
    "linux-x64": ("Standalone: Linux64", "Linux", "x86_64"),
    "linux-arm64": ("EmbeddedLinux: EmbeddedLinux", "", "ARM64"),
    "windows-x64": ("Standalone: Win64", "Windows", "x86_64"),
    "macos": ("Standalone: OSXUniversal", "OSX", "AnyCPU"),
}


def platform(name: str, enabled: bool, **settings: str) -> str:
    lines = "".join(f"\n        {key}: {value}" for key, value in settings.items()) or " {}"
    return (f"  - first:\n      {name}\n"
            f"    second:\n      enabled: {enabled:d}\n      settings:{lines}\n")


def importer(path: Path) -> str:
    if path.is_dir():
        return "folderAsset: yes\n"
    if path.parent.name not in PLATFORMS:
        return ""
    player, system, processor = PLATFORMS[path.parent.name]
    return ("PluginImporter:\n  serializedVersion: 2\n  platformData:\n"
            + platform("Any: ", False)
            + platform("Editor: Editor", bool(system), CPU=processor, OS=system or "AnyOS",
                       DefaultValueInitialized="true")
            + platform(player, True, CPU=processor))


def main() -> None:
    folder = Path(sys.argv[1])
    for path in sorted(folder.rglob("*")):
        # From the path alone, so that a project's references survive an upgrade.
        guid = uuid.uuid5(uuid.NAMESPACE_URL, f"urn:seedbed:unity:{path.relative_to(folder)}")
        text = f"fileFormatVersion: 2\nguid: {guid.hex}\n{importer(path)}"
        path.with_name(path.name + ".meta").write_text(text)


if __name__ == "__main__":
    main()
