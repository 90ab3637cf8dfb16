; Installs for one user, so it needs no administrator. The build defines VERSION, PROGRAM (the
; folder to install), WORK (with the pictures and the list of removals), KILOBYTES and OUTPUT.

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
SetCompressorDictSize 32

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define NAME "Puzzle Workbench"
!define WINDOW "$INSTDIR\${NAME}.exe"
!define UNINSTALLER "Uninstall ${NAME}.exe"
!define APP_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\PuzzleWorkbench"
!define CLASSES "Software\Classes"
!define FILE_TYPE "PuzzleWorkbench.Puzzle"
!define OLDEST_WINDOWS_BUILD 17763 ; Windows 10 of October 2018, which Qt needs
; Exit statuses, for scripts.
!define STILL_OPEN 2
!define UNFIT 3

Name "${NAME}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${APP_KEY}" InstallLocation
BrandingText "${NAME} ${VERSION}"
AllowSkipFiles off

VIProductVersion "${VERSION}.0"
VIAddVersionKey FileDescription "${NAME} Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey ProductName "${NAME}"
VIAddVersionKey LegalCopyright "The ${NAME} maintainers, under the MIT licence"

!define MUI_ICON "${WORK}/icon.ico"
!define MUI_UNICON "${WORK}/icon.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${WORK}/side.bmp"
!define MUI_WELCOMEPAGE_TITLE "Install ${NAME}"
!define MUI_WELCOMEPAGE_TEXT "Build, solve and print puzzles of strips, dominoes, dice and \
    jigsaws.$\n$\nThis installs version ${VERSION} for you alone. It needs no administrator and no \
    internet. An earlier version is replaced, and your puzzles and settings stay as they are."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "${NAME} is installed"
!define MUI_FINISHPAGE_TEXT "You will find it in the Start menu. A double click on a .puzzle file \
    opens it too."
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!define MUI_FINISHPAGE_RUN_TEXT "Open ${NAME} now"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "${NAME} will be removed. This keeps your puzzles and your \
    settings, and any unsaved work for next time."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows lets nobody write to a program that is running, which is how this finds out.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "${program}"
        ClearErrors
        FileOpen $0 "${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION "${NAME} is still open. Save \
                your work and close it, then click Retry." /SD IDCANCEL IDCANCEL`
            SetErrorLevel ${STILL_OPEN}
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro WaitUntilAllAreClosed folder
    !insertmacro WaitUntilClosed "${folder}\${NAME}.exe"
    !insertmacro WaitUntilClosed "${folder}\puzzle-workbench.exe"
!macroend

!macro TellExplorerOfFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

!macro Refuse reason
    MessageBox MB_ICONSTOP "${reason}" /SD IDOK
    SetErrorLevel ${UNFIT}
    Quit
!macroend

Function .onInit
    ${IfNot} ${AtLeastBuild} ${OLDEST_WINDOWS_BUILD}
        !insertmacro Refuse "${NAME} needs Windows 11, or Windows 10 from version 1809."
    ${EndIf}

    ; NSIS itself would ignore a folder that is quoted or on no drive, and use the usual one.
    System::Call "kernel32::GetCommandLine() t .r0"
    ClearErrors
    ${GetOptions} $0 /D= $1
    ${IfNot} ${Errors}
        StrCpy $INSTDIR $1
        ${GetRoot} $INSTDIR $2
        ${If} $2 == ""
        ${OrIf} $2 == $INSTDIR
        ${OrIfNot} ${FileExists} "$2\*.*"
            !insertmacro Refuse "${NAME} cannot be installed in $1. Name a folder with its drive."
        ${EndIf}
    ${EndIf}
FunctionEnd

Function un.onInit
    ; With a mistyped folder, the shortcut and the entry among the apps would go, but no file.
    ${IfNot} ${FileExists} "$INSTDIR\${UNINSTALLER}"
        !insertmacro Refuse "${NAME} is not installed in $INSTDIR."
    ${EndIf}
FunctionEnd

Section Install
    ; The earlier version may be in another folder than this one.
    Var /GLOBAL Earlier
    ReadRegStr $Earlier HKCU "${APP_KEY}" InstallLocation
    ${If} $Earlier == ""
        StrCpy $Earlier "$INSTDIR"
    ${EndIf}
    !insertmacro WaitUntilAllAreClosed "$Earlier"
    ; Only the earlier version's uninstaller knows its files. One left over could be imported.
    ${If} ${FileExists} "$Earlier\${UNINSTALLER}"
        DetailPrint "Removing the earlier version"
        ExecWait '"$Earlier\${UNINSTALLER}" /S /UPGRADE _?=$Earlier'
        Delete "$Earlier\${UNINSTALLER}"
        RMDir "$Earlier"
    ${EndIf}

    ; The uninstaller comes first, so that it can clear up after an installation that was cut short.
    SetOutPath "$INSTDIR"
    DetailPrint "Unpacking. The bar moves when this is done."
    WriteUninstaller "$INSTDIR\${UNINSTALLER}"
    WriteRegStr HKCU "${APP_KEY}" DisplayName "${NAME}"
    WriteRegStr HKCU "${APP_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${APP_KEY}" DisplayIcon "${WINDOW},0"
    WriteRegStr HKCU "${APP_KEY}" Publisher "The ${NAME} maintainers"
    WriteRegStr HKCU "${APP_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${APP_KEY}" UninstallString '"$INSTDIR\${UNINSTALLER}"'
    WriteRegStr HKCU "${APP_KEY}" QuietUninstallString '"$INSTDIR\${UNINSTALLER}" /S'
    WriteRegDWORD HKCU "${APP_KEY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${APP_KEY}" NoModify 1
    WriteRegDWORD HKCU "${APP_KEY}" NoRepair 1

    DetailPrint "Copying the program"
    SetDetailsPrint none
    File /r "${PROGRAM}/*"
    SetDetailsPrint both

    CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${WINDOW}"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "${NAME} puzzle"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "${WINDOW},0"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"${WINDOW}" "%1"'
    WriteRegStr HKCU "${CLASSES}\.puzzle" "" "${FILE_TYPE}"
    WriteRegStr HKCU "${CLASSES}\.puzzle\OpenWithProgids" "${FILE_TYPE}" ""
    !insertmacro TellExplorerOfFileTypes
SectionEnd

Section Uninstall
    !insertmacro WaitUntilAllAreClosed "$INSTDIR"
    ; Each file goes by its name, and a folder only if it is empty: users save in odd places.
    SetDetailsPrint none
    !include "${WORK}/removals.nsh"
    SetDetailsPrint both

    ; In an upgrade the shortcut stays, and with it any pin on the taskbar or in the Start menu.
    ClearErrors
    ${GetOptions} $CMDLINE /UPGRADE $0
    ${IfNot} ${Errors}
        Return
    ${EndIf}
    Delete "$INSTDIR\${UNINSTALLER}"
    SetOutPath "$TEMP"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\${NAME}.lnk"
    DeleteRegKey HKCU "${APP_KEY}"
    DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"

    ; Another program may have taken the suffix since.
    ReadRegStr $0 HKCU "${CLASSES}\.puzzle" ""
    ${If} $0 == "${FILE_TYPE}"
        DeleteRegValue HKCU "${CLASSES}\.puzzle" ""
    ${EndIf}
    DeleteRegValue HKCU "${CLASSES}\.puzzle\OpenWithProgids" "${FILE_TYPE}"
    DeleteRegKey /ifempty HKCU "${CLASSES}\.puzzle\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${CLASSES}\.puzzle"
    !insertmacro TellExplorerOfFileTypes
SectionEnd
