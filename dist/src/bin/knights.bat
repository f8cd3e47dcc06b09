@echo off
rem Starts Knights with the Java in JAVA_HOME, or else on the PATH. KNIGHTS_JAVA_OPTS holds more
rem JVM options. Here --memory bounds the counts, and -Xmx in KNIGHTS_JAVA_OPTS the heap.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME:"=%\bin\java"
rem Java does not start with two collectors.
set "COLLECTOR=-XX:+UseParallelGC"
set | findstr /R "JAVA.*OPT.*=.*+Use[A-Za-z0-9]*GC" >nul && set "COLLECTOR="
"%JAVA%" -XX:MaxRAMPercentage=80 %COLLECTOR% %KNIGHTS_JAVA_OPTS% -jar "%~dp0..\knights.jar" %*
exit /b %ERRORLEVEL%
