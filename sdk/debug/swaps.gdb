# For `cinder dev --gdb`: the plugin comes and goes, and its sources change while gdb runs.
set breakpoint pending on

# gdb keeps the text of each file that it has shown, until its list of folders is set again.
define hook-stop
  directory $cdir
end
