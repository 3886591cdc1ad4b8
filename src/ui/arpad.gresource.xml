<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/arpad/Arpad">
    <file preprocess="xml-stripblanks">arpad-banner.ui</file>
    <file preprocess="xml-stripblanks">arpad-busy-bar.ui</file>
    <file preprocess="xml-stripblanks">arpad-checks-dialog.ui</file>
    <file preprocess="xml-stripblanks">arpad-confirm-bar.ui</file>
    <file preprocess="xml-stripblanks">arpad-day-button.ui</file>
    <file preprocess="xml-stripblanks">arpad-details-dialog.ui</file>
    <file preprocess="xml-stripblanks">arpad-edit-dialog.ui</file>
    <file preprocess="xml-stripblanks">arpad-explanation-dialog.ui</file>
    <file preprocess="xml-stripblanks">arpad-export-dialog.ui</file>
    <file preprocess="xml-stripblanks">arpad-figure-card.ui</file>
    <file preprocess="xml-stripblanks">arpad-game-field.ui</file>
    <file preprocess="xml-stripblanks">arpad-game-row.ui</file>
    <file preprocess="xml-stripblanks">arpad-games-page.ui</file>
    <file preprocess="xml-stripblanks">arpad-help-window.ui</file>
    <file preprocess="xml-stripblanks">arpad-import-dialog.ui</file>
    <file preprocess="xml-stripblanks">arpad-k-row.ui</file>
    <file preprocess="xml-stripblanks">arpad-list-change-row.ui</file>
    <file preprocess="xml-stripblanks">arpad-list-dialog.ui</file>
    <file preprocess="xml-stripblanks">arpad-list-update-dialog.ui</file>
    <file preprocess="xml-stripblanks">arpad-listed-row.ui</file>
    <file preprocess="xml-stripblanks">arpad-month-list.ui</file>
    <file preprocess="xml-stripblanks">arpad-opponent-list.ui</file>
    <file preprocess="xml-stripblanks">arpad-opponent-menu.ui</file>
    <file preprocess="xml-stripblanks">arpad-opponent-row.ui</file>
    <file preprocess="xml-stripblanks">arpad-page-view.ui</file>
    <file preprocess="xml-stripblanks">arpad-player-row.ui</file>
    <file preprocess="xml-stripblanks">arpad-player-sidebar.ui</file>
    <file preprocess="xml-stripblanks">arpad-player-view.ui</file>
    <file preprocess="xml-stripblanks">arpad-players-page.ui</file>
    <file preprocess="xml-stripblanks">arpad-prospects-dialog.ui</file>
    <file preprocess="xml-stripblanks">arpad-preview-dialog.ui</file>
    <file preprocess="xml-stripblanks">arpad-rating-chart.ui</file>
    <file preprocess="xml-stripblanks">arpad-report-choices.ui</file>
    <file preprocess="xml-stripblanks">arpad-rival-list.ui</file>
    <file preprocess="xml-stripblanks">arpad-standings-grid.ui</file>
    <file preprocess="xml-stripblanks">arpad-standings-page.ui</file>
    <file preprocess="xml-stripblanks">arpad-window.ui</file>
    <file>style.css</file>
    <file alias="example.arpad">data/example.arpad</file>
  </gresource>
  <gresource prefix="/app/arpad/Arpad/help">
    <file alias="checks.md">docs/checks.md</file>
    <file alias="command-line.md">docs/command-line.md</file>
    <file alias="exporting.md">docs/exporting.md</file>
    <file alias="file-format.md">docs/file-format.md</file>
    <file alias="importing.md">docs/importing.md</file>
    <file alias="languages.md">docs/languages.md</file>
    <file alias="manual.md">docs/manual.md</file>
    <file alias="pgn.md">docs/pgn.md</file>
    <file alias="printing.md">docs/printing.md</file>
    <file alias="rating-list.md">docs/rating-list.md</file>
    <file alias="rating-rules.md">docs/rating-rules.md</file>
    <file alias="tables.md">docs/tables.md</file>
  </gresource>
  <gresource prefix="/app/arpad/Arpad/icons/scalable/apps">
    <file alias="app.arpad.Arpad.svg">data/icons/app.arpad.Arpad.svg</file>
    <file alias="app.arpad.Arpad-symbolic.svg">data/icons/app.arpad.Arpad-symbolic.svg</file>
  </gresource>
</gresources>
