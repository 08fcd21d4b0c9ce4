@echo off
rem Starts Sidestep on Java 17 or later: JAVA_HOME's if that is set, else the one on the PATH.
rem JAVA_OPTS goes to the JVM, as in: set JAVA_OPTS=-Xmx8g
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"

rem A trimmed runtime may lack the Vector API, and would refuse to start if asked for it.
set "SIMD="
"%JAVA%" --describe-module jdk.incubator.vector >nul 2>&1 && set "SIMD=--add-modules=jdk.incubator.vector"

"%JAVA%" %SIMD% --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow %JAVA_OPTS% -cp "%~dp0..\lib\*" "-Dsidestep.demos=%~dp0..\assets\demos" dev.sidestep.cli.Main %*
exit /b %ERRORLEVEL%
