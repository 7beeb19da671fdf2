"""Starts the game from a Windows shortcut (.lnk), waits for it, and exits with its status.

.ci/windows uses this to play from the Start menu, because Wine's `start /wait` does not do that for
a shortcut. Opening one tells us nothing of the process, so that is found through the game's window.
"""

import os
import sys
import time
from ctypes import byref, c_ulong, windll

WAIT_AND_QUERY = 0x100400  # the rights to wait for a process and to read its exit status

os.startfile(sys.argv[1])
while not (window := windll.user32.FindWindowW("pygame", None)):
    time.sleep(0.1)
process = c_ulong()
windll.user32.GetWindowThreadProcessId(window, byref(process))
_, status = os.waitpid(windll.kernel32.OpenProcess(WAIT_AND_QUERY, False, process), 0)
sys.exit(os.waitstatus_to_exitcode(status))
