# The "spec file" that PyInstaller runs to build the app, defining DISTPATH as it does. The work is
# in tools/packing/freezing.py, where it is linted and type-checked.
from packing.freezing import assemble

assemble(DISTPATH)
