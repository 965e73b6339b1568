@echo off
rem Runs an installed Dover. Put this folder on the PATH.
setlocal

set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
"%JAVA%" -version >nul 2>&1 || goto missing
"%JAVA%" -version 2>&1 | findstr /r /c:"version .1[0-6]*\." /c:"version .1[0-6][^0-9]" /c:"version .9" >nul && goto old

"%JAVA%" -Xlog:disable -XX:-UsePerfData %DOVER_JAVA_OPTS% -jar "%~dp0..\lib\dover.jar" %*
exit /b %ERRORLEVEL%

:missing
echo dover: error: Dover needs Java, and none was found 1>&2
goto advice

:old
echo dover: error: this Java is too old for Dover 1>&2

:advice
echo   install a JDK, version 17 or later, and put it on the PATH or set JAVA_HOME 1>&2
exit /b 2
