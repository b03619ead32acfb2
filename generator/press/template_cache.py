"""Our templates, compiled, kept between runs in the user's own temporary folder."""

import zlib
from contextlib import suppress
from pathlib import Path

import jinja2
from jinja2.bccache import Bucket


class _Cache(jinja2.FileSystemBytecodeCache):
    """Jinja checks each against its template's text. One that cannot be kept is compiled."""

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(Exception):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


def compiled_templates(settings: Path) -> jinja2.BytecodeCache | None:
    """`settings` is the module that sets Jinja up, on which the compiled code also depends."""
    with suppress(OSError, RuntimeError):
        release = zlib.crc32(jinja2.__version__.encode() + settings.read_bytes())
        return _Cache(pattern=f"almanac-{release:08x}-%s")
    return None
