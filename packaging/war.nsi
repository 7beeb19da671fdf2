# -*- coding: utf-8 -*-
# The NSIS script for the Windows installer. tools/packing/windows.py copies it beside the app and
# the pictures that it names, and compiles it there.

Unicode true
# Make a 64-bit installer where NSIS can, as Debian's does, because a Wine with only 64 bits cannot
# start a 32-bit one. NSIS for Windows makes only 32-bit installers.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!endif
SetCompressor /SOLID lzma
!include LogicLib.nsh
!include MUI2.nsh

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\War"
Name "$(GAME)"
OutFile war-setup.exe
InstallDir "$LOCALAPPDATA\Programs\War"
InstallDirRegKey HKCU "${KEY}" InstallLocation
RequestExecutionLevel user
ManifestDPIAware true
BrandingText "$(GAME) ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName War
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileDescription "War installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright ""

!define MUI_ICON icon.ico
!define MUI_UNICON icon.ico
!define MUI_WELCOMEFINISHPAGE_BITMAP side.bmp
!define MUI_HEADERIMAGE
!define MUI_HEADERIMAGE_RIGHT
!define MUI_HEADERIMAGE_BITMAP header.bmp

!define MUI_WELCOMEPAGE_TEXT "$(WELCOME)$\r$\n$\r$\n$(KEPT)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_RUN "$INSTDIR\War.exe"
!define MUI_FINISHPAGE_RUN_TEXT "$(PLAY)"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(KEPT)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

# The installer's words. It speaks Windows' language if that is one of these, and otherwise the
# first, English. The Spanish, French and German are model-translated.
!macro Language NAME GAME WELCOME KEPT PLAY CLOSE
  !insertmacro MUI_LANGUAGE ${NAME}
  LangString GAME ${LANG_${NAME}} "${GAME}"
  LangString WELCOME ${LANG_${NAME}} "${WELCOME}"
  LangString KEPT ${LANG_${NAME}} "${KEPT}"
  LangString PLAY ${LANG_${NAME}} "${PLAY}"
  LangString CLOSE ${LANG_${NAME}} "${CLOSE}"
!macroend
!insertmacro Language English "War" \
  "This puts the card game War in your Start menu. It needs no administrator." \
  "Your family's players, saved games and records are kept." \
  "Play now" "Close War first."
!insertmacro Language Spanish "Guerra" \
  "El juego de cartas Guerra se añadirá a tu menú Inicio. No hace falta ser administrador." \
  "Se conservan los jugadores, las partidas guardadas y los resultados de tu familia." \
  "Jugar ahora" "Cierra Guerra primero."
!insertmacro Language French "Bataille" \
  "Le jeu de cartes Bataille sera ajouté à votre menu Démarrer, sans droits d’administrateur." \
  "Les joueurs, les parties enregistrées et les résultats de votre famille sont conservés." \
  "Jouer maintenant" "Fermez d’abord Bataille."
!insertmacro Language German "Krieg" \
  "Das Kartenspiel Krieg kommt in Ihr Startmenü. Administratorrechte sind nicht nötig." \
  "Die Spieler, Spielstände und Ergebnisse Ihrer Familie bleiben erhalten." \
  "Jetzt spielen" "Bitte schließen Sie zuerst Krieg."

# Removes the installed version of the game, to upgrade or to uninstall. The family's files are not
# touched: they are in $LOCALAPPDATA\war-game.
!macro RemoveProgram
  ${If} ${FileExists} "$INSTDIR\War.exe"
    ${Do}
      Delete "$INSTDIR\War.exe"  # this fails while the game is open
      ${IfNot} ${FileExists} "$INSTDIR\War.exe"
        ${Break}
      ${EndIf}
      MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CLOSE)" /SD IDCANCEL IDRETRY +2
      Abort
    ${Loop}
  ${EndIf}
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\Licences"
  ReadRegStr $0 HKCU "${KEY}" Shortcut  # its name depends on the language it was installed in
  ${If} $0 != ""
    Delete $0
  ${EndIf}
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "War\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut /NoWorkingDir "$SMPROGRAMS\$(GAME).lnk" "$INSTDIR\War.exe"
  WriteRegStr HKCU "${KEY}" Shortcut "$SMPROGRAMS\$(GAME).lnk"
  WriteRegStr HKCU "${KEY}" DisplayName "$(GAME)"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\War.exe"
  WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${KEY}"
SectionEnd
