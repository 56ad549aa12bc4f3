; Installs Loftwire for the present user. The data folder, %LOCALAPPDATA%\Loftwire, is never touched.
; package.cmake defines VERSION, FILES, ICON and OUTPUT.

Target amd64-unicode
ManifestDPIAware true
ManifestSupportedOS all
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Loftwire"
!define RUN_KEY "Software\Microsoft\Windows\CurrentVersion\Run"
!define PROGRAM "$INSTDIR\loftwire.exe"

Name "Loftwire"
OutFile "${OUTPUT}"
BrandingText "Loftwire ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Loftwire"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Loftwire"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey FileDescription "Loftwire installer"
VIAddVersionKey LegalCopyright "MIT licence"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_DIRECTORYPAGE_TEXT_TOP "Loftwire will be installed for you alone, and needs no administrator. If you have an earlier version, your shots, rounds and settings are kept."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TEXT "Loftwire opens in your browser, and stays in the notification area beside the clock until you choose Quit there."
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_PARAMETERS desktop
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. Your shots, rounds, backups and settings stay in $LOCALAPPDATA\Loftwire."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Asks the server that runs from this folder to save and stop, and deletes its file once it has. Windows refuses to
; delete a running program, so that is also how we know.
!macro STOP_AND_DELETE_PROGRAM
  FindWindow $0 LoftwireServer "${PROGRAM}"
  ${If} $0 <> 0
    DetailPrint "Stopping Loftwire"
    SendMessage $0 ${WM_CLOSE} 0 0 /TIMEOUT=5000
  ${EndIf}
  StrCpy $1 0
  ${Do}
    ${IfNot} ${IsWindow} $0
      Delete "${PROGRAM}"
      ${IfNot} ${FileExists} "${PROGRAM}"
        ${Break}
      ${EndIf}
    ${EndIf}
    Sleep 250
    IntOp $1 $1 + 1
    ${If} $1 = 80
      StrCpy $1 0
      ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Loftwire is still running. Quit it, and then choose Retry." /SD IDCANCEL IDRETRY`
        Abort "Loftwire is still running, so nothing was changed."
      ${EndIf}
    ${EndIf}
  ${Loop}
!macroend

!define IsWindow `"" IsWindow`
!macro _IsWindow _a _b _t _f
  IsWindow `${_b}` `${_t}` `${_f}`
!macroend

Section
  !insertmacro STOP_AND_DELETE_PROGRAM
  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  ; The console that Windows opens for a moment stays out of sight.
  CreateShortcut "$SMPROGRAMS\Loftwire.lnk" "${PROGRAM}" desktop "${PROGRAM}" 0 SW_SHOWMINIMIZED
  CreateShortcut "$DESKTOP\Loftwire.lnk" "${PROGRAM}" desktop "${PROGRAM}" 0 SW_SHOWMINIMIZED

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Loftwire"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Loftwire authors"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro STOP_AND_DELETE_PROGRAM
  ; The user may have chosen a folder with other things in it, so only our own files are named.
  RMDir /r "$INSTDIR\Loftwire manual"
  Delete "$INSTDIR\LICENCES.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Loftwire.lnk"
  Delete "$DESKTOP\Loftwire.lnk"
  DeleteRegValue HKCU "${RUN_KEY}" Loftwire
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
