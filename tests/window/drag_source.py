"""A window that the files named on the command line can be dragged out of."""

import sys
from pathlib import Path

import gi

gi.require_version("Gdk", "4.0")
gi.require_version("Gtk", "4.0")

from gi.repository import Gdk, GLib, Gtk  # noqa: E402

uris = "".join(f"{Path(name).as_uri()}\r\n" for name in sys.argv[1:])
content = Gdk.ContentProvider.new_for_bytes("text/uri-list", GLib.Bytes(uris.encode()))
label = Gtk.Label(label="Files")
label.add_controller(Gtk.DragSource(content=content))
Gtk.Window(title="Files", child=label, default_width=100, default_height=150).present()
GLib.MainLoop().run()
