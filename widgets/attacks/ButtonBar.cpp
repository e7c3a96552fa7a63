#include "widgets/attacks/ButtonBar.h"

#include "core/authoring/attacks/ButtonEdits.h"
#include "core/io/QtText.h"
#include "core/model/MoveGraph.h"
#include "widgets/attacks/AttacksViewModel.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/Picker.h"
#include "widgets/document/Document.h"

#include <QHBoxLayout>
#include <QInputDialog>
#include <QMenu>
#include <QToolButton>

#include <algorithm>

namespace tiltyard::attacks {

ButtonBar::ButtonBar(AttacksViewModel& viewModel, QWidget* parent)
    : QWidget(parent), viewModel_(viewModel), buttons_(new controls::Picker) {
    buttons_->setObjectName("attacks.button");
    buttons_->setAccessibleName(tr("Button"));
    buttons_->setToolTip(tr("The button whose moves the grid shows."));
    buttons_->setFixedWidth(9 * fontMetrics().horizontalAdvance(u'n') + 24);
    QToolButton* edit = controls::iconButton("add", tr("Add, rename or remove a button"));
    edit->setObjectName("attacks.editButtons");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 0, 2, 0);
    row->setSpacing(2);
    row->addWidget(buttons_);
    row->addWidget(edit);

    connect(buttons_, &QComboBox::textActivated, this, [this](const QString& name) { showButton(io::toStd(name)); });
    connect(edit, &QToolButton::clicked, this, [this, edit] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fillMenu(*menu);
        menu->popup(edit->mapToGlobal(edit->rect().bottomLeft()));
    });
    connect(&viewModel, &AttacksViewModel::changed, this, &ButtonBar::refresh);
}

void ButtonBar::refresh() {
    buttons_->clear();
    for (const std::string& button : buttonsOf(viewModel_.document().project())) {
        buttons_->addItem(io::toQt(button));
    }
    buttons_->setCurrentText(io::toQt(viewModel_.slice().button));
    setEnabled(viewModel_.table() != nullptr && viewModel_.kind() == RuleKind::Attack);
}

void ButtonBar::fillMenu(QMenu& menu) {
    for (const char* usual : {"heavy", dodgeButton, "parry"}) {
        if (buttons_->findText(usual) < 0) {
            menu.addAction(tr("Add the Button “%1”").arg(usual), this, [this, usual] { addButton(usual); });
        }
    }
    menu.addAction(controls::icon("add"), tr("Add a Button…"), this, [this] {
        askForName(tr("Add a Button"), {}, [this](const std::string& name) { addButton(name); });
    });
    menu.addSeparator();
    const std::string shown = viewModel_.slice().button;
    menu.addAction(controls::icon("rename"), tr("Rename This Button…"), this,
                   [this, shown] {
                       askForName(tr("Rename the Button"), io::toQt(shown),
                                  [this](const std::string& name) { renameButton(name); });
                   })
        ->setEnabled(shown != attackButton);
    menu.addAction(controls::icon("delete"), tr("Remove This Button with Its Rules and Links"), this,
                   [this, shown] {
                       viewModel_.document().edit(tr("Remove button"),
                                                  [&](Project& project) { authoring::removeButton(project, shown); });
                   })
        ->setEnabled(shown != attackButton);
}

void ButtonBar::askForName(const QString& title, const QString& start,
                           const std::function<void(const std::string&)>& use) {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(tr("Name"));
    dialog->setTextValue(start);
    connect(dialog, &QInputDialog::textValueSelected, this, [this, use](const QString& typed) {
        if (typed.trimmed().isEmpty()) {
            emit refused(tr("A name cannot be empty."));
        } else {
            use(io::toStd(typed.trimmed()));
        }
    });
    dialog->open();
}

void ButtonBar::showButton(const std::string& button) {
    viewModel_.setSlice({RuleKind::Attack, viewModel_.slice().physics, button});
}

void ButtonBar::addButton(const std::string& button) {
    viewModel_.document().edit(tr("Add button"), [&](Project& project) {
        authoring::addButton(project.tables.edit(viewModel_.tableIndex()), button);
    });
    showButton(button);
}

void ButtonBar::renameButton(const std::string& name) {
    const std::string old = viewModel_.slice().button;
    if (name != old && std::ranges::count(buttonsOf(viewModel_.document().project()), name) > 0) {
        emit refused(tr("There is already a button named “%1”.").arg(io::toQt(name)));
        return;
    }
    viewModel_.document().edit(tr("Rename button"),
                               [&](Project& project) { authoring::renameButton(project, old, name); });
    showButton(name);
}

} // namespace tiltyard::attacks
