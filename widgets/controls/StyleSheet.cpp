#include "widgets/controls/StyleSheet.h"

#include "widgets/controls/Theme.h"

namespace tiltyard::controls {
namespace {

// `@name@` is a colour of the theme.
constexpr const char* frameRules = R"(
QMainWindow, QMenuBar, QStatusBar, QSplitter::handle { background: @window@; }
QStatusBar::item { border: none; }
QStatusBar QLabel { padding: 0 6px; }
QMenuBar::item { padding: 5px 10px; background: transparent; border-radius: 4px; }
QMenuBar::item:selected { background: @hover@; }
QMenu { background: @panel@; border: 1px solid @border@; padding: 4px; }
QMenu::item { padding: 5px 22px 5px 10px; border-radius: 4px; }
QMenu::item:selected { background: @selection@; }
QMenu::item:disabled { color: @faint@; }
QMenu::icon, QMenu::indicator { left: 6px; }
QMenu::icon:checked { background: @selection@; border: 1px solid @accent@; border-radius: 3px; padding: 2px; }
QMenu::separator { height: 1px; background: @border@; margin: 4px 6px; }
QToolTip { background: @raised@; color: @text@; border: 1px solid @border@; padding: 5px; }
QToolBar { border: none; background: transparent; spacing: 2px; padding: 2px 4px; }
QToolBar#workspaceBar QToolButton { padding: 4px 2px 4px 8px; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QDialog#actionSearch { border: 1px solid @faint@; }
QToolButton#qt_toolbar_ext_button { padding: 0; qproperty-icon: url(:/icons/style-right.svg); }
QToolBar::separator { background: @border@; width: 1px; margin: 6px 6px; }
QTabWidget::pane { border: none; border-top: 1px solid @line@; top: -1px; }
QTabBar { qproperty-drawBase: 0; outline: none; }
QTabBar::tab { color: @muted@; padding: 6px 12px; border: none; border-bottom: 2px solid transparent; }
QTabBar::tab:hover { color: @text@; }
QTabBar::tab:selected { color: @text@; border-bottom-color: @accent@; }
QTabBar::tab:selected:focus { background: @hover@; }
QMainWindow::separator { background: @window@; width: 4px; height: 4px; }
QMainWindow::separator:hover { background: @dimAccent@; }
QDockWidget { border: 3px solid @border@; }
QTabBar#dockTabs { background: @panel@; }
QTabBar#dockTabs::tab { padding: 4px 0 4px 10px; }
QTabBar::close-button { image: none; }
QTabBar::close-button:selected, QTabBar::close-button:hover { image: url(:/icons/style-close.svg); }
QGroupBox { border: 1px solid @line@; border-radius: 6px; margin-top: 20px; padding: 6px; }
QGroupBox::title { subcontrol-origin: margin; left: 2px; color: @muted@; }
QScrollArea { border: none; }
QScrollBar { background: transparent; border: none; }
QScrollBar:vertical { width: 10px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle { background: @border@; border-radius: 3px; margin: 2px; }
QScrollBar::handle:vertical { min-height: 28px; }
QScrollBar::handle:horizontal { min-width: 28px; }
QScrollBar::handle:hover { background: @faint@; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page, QAbstractScrollArea::corner { background: none; border: none; }
QLabel[look="title"] { font-size: 18px; font-weight: 600; }
QLabel[look="heading"] { font-weight: 600; }
QLabel[look="muted"] { color: @muted@; }
QLabel[look="good"] { color: @good@; }
QLabel[look="warning"] { color: @warning@; }
QLabel[look="error"] { color: @error@; }
QFrame[look="card"] { background: @card@; border: 1px solid @line@; border-radius: 6px; }
QFrame#notice { background: @card@; border: none; border-left: 3px solid @accent@; }
QFrame#notice[tone="1"] { border-left-color: @warning@; }
QFrame#notice[tone="2"] { border-left-color: @error@; }
)";

constexpr const char* inputRules = R"(
QPushButton { background: @raised@; border: 1px solid @border@; border-radius: 5px; padding: 4px 12px; outline: none; }
QPushButton:hover { background: @lifted@; }
QPushButton:pressed, QPushButton:checked { background: @selection@; }
QPushButton:focus { border-color: @accent@; }
QPushButton[look="primary"], QPushButton:default { background: @accent@; border-color: @accent@; color: @onAccent@; }
QPushButton[look="primary"]:hover, QPushButton:default:hover { background: @brightAccent@; }
QPushButton[look="primary"]:focus, QPushButton:default:focus { border-color: @text@; }
QPushButton:disabled, QPushButton[look="primary"]:disabled { background: @card@; border-color: @line@; color: @faint@; }
QPushButton[popup="true"] { padding-right: 18px; }
QPushButton::menu-indicator { image: url(:/icons/style-down.svg); width: 10px; subcontrol-position: right center; right: 3px; }
QToolButton { background: transparent; border: 1px solid transparent; border-radius: 5px; padding: 3px; }
QToolButton:hover { background: @hover@; }
QToolButton:pressed, QToolButton:checked { background: @selection@; }
QToolButton:checked { border-color: @dimAccent@; }
QToolButton:focus { border-color: @accent@; }
QToolButton::menu-indicator { image: none; width: 0; }
QToolButton[fold="true"] { padding: 1px 0; background: transparent; border-color: transparent; }
QToolButton[fold="true"]:focus { border-color: @accent@; }
QToolButton#sectionHeading { font-weight: 600; margin-top: 8px; }
QToolButton[compact="true"] { padding: 1px; }
QLineEdit, QPlainTextEdit, QAbstractSpinBox, QComboBox {
    background: @field@; border: 1px solid @line@; border-radius: 4px; padding: 3px 4px;
    selection-background-color: @accent@; selection-color: @onAccent@; }
QLineEdit:hover, QPlainTextEdit:hover, QAbstractSpinBox:hover, QComboBox:hover { border-color: @faint@; }
QLineEdit:focus, QPlainTextEdit:focus, QAbstractSpinBox:focus, QComboBox:focus { border-color: @accent@; }
QLineEdit:disabled, QAbstractSpinBox:disabled, QComboBox:disabled { background: transparent; color: @faint@; }
QLineEdit[inherited="true"], QComboBox[inherited="true"] { color: @muted@; background: transparent; }
QComboBox QLineEdit { border: none; padding: 0; background: transparent; }
QAbstractItemView QLineEdit { padding: 0 2px; border-radius: 0; }
QComboBox { padding-left: 6px; combobox-popup: 0; }
QComboBox::drop-down { border: none; width: 18px; }
QComboBox::down-arrow { image: url(:/icons/style-down.svg); width: 11px; height: 11px; }
QComboBox QAbstractItemView { background: @panel@; border: 1px solid @border@; selection-background-color: @selection@;
    selection-color: @text@; }
QAbstractSpinBox::up-button, QAbstractSpinBox::down-button { border: none; width: 16px; }
QAbstractSpinBox::up-arrow { image: url(:/icons/style-up.svg); width: 9px; height: 9px; }
QAbstractSpinBox::down-arrow { image: url(:/icons/style-down.svg); width: 9px; height: 9px; }
QCheckBox, QRadioButton { spacing: 7px; outline: none; }
QCheckBox::indicator, QRadioButton::indicator, QAbstractItemView::indicator, QMenu::indicator {
    width: 13px; height: 13px; border: 1px solid @faint@; border-radius: 3px; background: @field@; }
QRadioButton::indicator, QMenu::indicator:exclusive { border-radius: 7px; }
QCheckBox::indicator:checked, QRadioButton::indicator:checked, QAbstractItemView::indicator:checked,
QMenu::indicator:checked { background: @accent@; border-color: @accent@; image: url(:/icons/style-checked.svg); }
QCheckBox::indicator:indeterminate, QAbstractItemView::indicator:indeterminate {
    background: @faint@; image: url(:/icons/style-mixed.svg); }
QCheckBox::indicator:focus, QRadioButton::indicator:focus { border-color: @text@; }
QCheckBox::indicator:disabled { background: @raised@; border-color: @line@; }
QSlider::groove:horizontal { height: 4px; background: @border@; border-radius: 2px; }
QSlider::sub-page:horizontal { background: @accent@; border-radius: 2px; }
QSlider::handle:horizontal { width: 12px; margin: -4px 0; border-radius: 6px; background: @muted@; }
QSlider::groove:vertical { width: 4px; background: @border@; border-radius: 2px; }
QSlider::handle:vertical { height: 12px; margin: 0 -4px; border-radius: 6px; background: @muted@; }
QSlider::handle:horizontal:focus, QSlider::handle:horizontal:hover,
QSlider::handle:vertical:focus, QSlider::handle:vertical:hover { background: @text@; }
QProgressBar { background: @raised@; border: none; border-radius: 3px; text-align: center; }
QProgressBar::chunk { background: @accent@; border-radius: 3px; }
)";

constexpr const char* listRules = R"(
QTreeView, QListView, QTableView, QTextBrowser { background: @panel@; border: 1px solid @panel@;
    gridline-color: @line@; selection-background-color: @selection@; selection-color: @text@; }
QTreeView:focus, QListView:focus, QTableView:focus, QTextBrowser:focus { border-color: @dimAccent@; }
QTreeView, QListView { outline: none; show-decoration-selected: 1; }
QTreeView::item, QListView::item { padding: 3px 2px; border: none; }
QTreeView::item:hover, QListView::item:hover { background: @card@; }
QTreeView::item:selected, QListView::item:selected, QTreeView::branch:selected { background: @selection@; color: @text@; }
QTreeView::item:focus:!selected, QListView::item:focus:!selected { background: @hover@; }
QTreeView::branch { background: @panel@; }
QTreeView::branch:has-children:closed { image: url(:/icons/style-right.svg); padding: 3px; }
QTreeView::branch:has-children:open { image: url(:/icons/style-down.svg); padding: 3px; }
QHeaderView { background: @panel@; }
QHeaderView::section, QTableCornerButton::section { background: @panel@; color: @muted@; border: none;
    border-bottom: 1px solid @line@; padding: 3px 6px; }
)";

} // namespace

QString styleSheetFor(const Theme& colours) {
    const std::pair<const char*, QColor> names[] = {
        {"@window@", colours.window},
        {"@panel@", colours.panel},
        {"@field@", colours.field},
        {"@raised@", colours.raised},
        {"@lifted@", blended(colours.raised, colours.text, 0.08)},
        {"@hover@", blended(colours.panel, colours.text, 0.11)},
        {"@card@", blended(colours.panel, colours.raised, 0.5)},
        {"@border@", colours.border},
        {"@line@", blended(colours.panel, colours.border, 0.7)},
        {"@text@", colours.text},
        {"@muted@", colours.mutedText},
        {"@faint@", colours.faintText},
        {"@accent@", colours.accent},
        {"@brightAccent@", colours.accent.lighter(110)},
        {"@dimAccent@", blended(colours.selection, colours.accent, 0.5)},
        {"@onAccent@", colours.onAccent},
        {"@selection@", colours.selection},
        {"@good@", colours.good},
        {"@warning@", colours.warning},
        {"@error@", colours.error},
    };
    QString sheet = QLatin1String(frameRules) + QLatin1String(inputRules) + QLatin1String(listRules);
    for (const auto& [name, colour] : names) {
        sheet.replace(QLatin1String(name), colour.name());
    }
    return sheet;
}

} // namespace tiltyard::controls
