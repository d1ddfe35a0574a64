; Installs Lacquer for the current user. tools/package compiles this in the folder that becomes the zip.
Unicode true
Target amd64-unicode
RequestExecutionLevel user
SetCompressor /SOLID lzma
ManifestDPIAware true
AllowSkipFiles off
Name "Lacquer ${VERSION}"
InstallDir "$LOCALAPPDATA\lacquer"

!include LogicLib.nsh
!include MUI2.nsh

!define MODULE_FOLDER "$LOCALAPPDATA\gegl-0.4\plug-ins"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Lacquer"

!define MUI_WELCOMEPAGE_TEXT "This adds live layer styles to GIMP 3, for your account only.$\n$\nClose GIMP before you go on."
!define MUI_FINISHPAGE_TEXT "Start GIMP and choose Layer > Layer Style."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Var GimpProfile
Var ProfileCount

; Calls a function with $GimpProfile set to each GIMP 3 profile.
!macro ForEachProfile function
  FindFirst $0 $1 "$APPDATA\GIMP\3.*"
  ${While} $1 != ""
    StrCpy $GimpProfile "$APPDATA\GIMP\$1"
    ${If} ${FileExists} "$GimpProfile\*.*"
      Call ${function}
    ${EndIf}
    FindNext $0 $1
  ${EndWhile}
  FindClose $0

  ReadEnvStr $GimpProfile GIMP3_DIRECTORY
  ${If} $GimpProfile != ""
    System::Call 'shlwapi::PathIsRelativeW(w "$GimpProfile") i .r0'
    ${If} $0 != 0
      StrCpy $GimpProfile "$PROFILE\$GimpProfile"
    ${EndIf}
    ${If} ${FileExists} "$GimpProfile\*.*"
      Call ${function}
    ${EndIf}
  ${EndIf}
!macroend

; A running GIMP holds the module open, and a new plug-in must not meet an old module.
!macro RemoveModule
  ${Do}
    Delete "${MODULE_FOLDER}\lacquer.dll"
    ${IfNot} ${FileExists} "${MODULE_FOLDER}\lacquer.dll"
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "GIMP is still running. Close it, then choose Retry." /SD IDCANCEL IDRETRY +3
    SetErrorLevel 2
    Abort "Nothing was changed."
  ${Loop}
!macroend

; The user's own styles are in $INSTDIR\styles, and stay.
!macro RemoveData
  RMDir /r "$INSTDIR\manual"
  RMDir /r "$INSTDIR\graphs"
  RMDir /r "$INSTDIR\locale"
  RMDir /r "$INSTDIR\scripts"
!macroend

Function CountProfile
  IntOp $ProfileCount $ProfileCount + 1
FunctionEnd

; Making the profile ourselves would stop GIMP from carrying over the settings of an older version.
Function .onInit
  StrCpy $INSTDIR "$LOCALAPPDATA\lacquer"
  ${Do}
    StrCpy $ProfileCount 0
    !insertmacro ForEachProfile CountProfile
    ${If} $ProfileCount > 0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION "GIMP 3 has no settings in $APPDATA\GIMP yet. Start GIMP 3 once, close it, \
      then choose Retry." /SD IDCANCEL IDRETRY +3
    SetErrorLevel 2
    Quit
  ${Loop}
FunctionEnd

Function InstallPlugIn
  SetOutPath "$GimpProfile\plug-ins\lacquer"
  File "GIMP-profile/plug-ins/lacquer/lacquer.exe"
FunctionEnd

Section
  !insertmacro RemoveModule
  !insertmacro RemoveData
  SetOutPath "$LOCALAPPDATA"
  File /r "LocalAppData/*"
  !insertmacro ForEachProfile InstallPlugIn
  SetOutPath "$INSTDIR"
  File COPYING

  WriteUninstaller "$INSTDIR\uninstall.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Lacquer (layer styles for GIMP 3)"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Function un.RemovePlugIn
  Delete "$GimpProfile\plug-ins\lacquer\lacquer.exe"
  RMDir "$GimpProfile\plug-ins\lacquer"
  Delete "$GimpProfile\plug-in-settings\*plug-in-lacquer-*"
FunctionEnd

Section Uninstall
  StrCpy $INSTDIR "$LOCALAPPDATA\lacquer" ; wherever the uninstaller has been moved to
  !insertmacro RemoveModule
  !insertmacro RemoveData
  !insertmacro ForEachProfile un.RemovePlugIn
  RMDir /r "$INTERNET_CACHE\lacquer\kernels" ; GLib's cache folder
  RMDir "$INTERNET_CACHE\lacquer"
  Delete "$INSTDIR\COPYING"
  Delete "$INSTDIR\clipboard.json"
  Delete "$INSTDIR\styles.index"
  Delete "$INSTDIR\window.json"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR\styles"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
