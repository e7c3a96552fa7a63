#include "widgets/attacks/TableUseNote.h"

#include "core/io/QtText.h"
#include "widgets/attacks/AttacksViewModel.h"
#include "widgets/controls/Buttons.h"
#include "widgets/document/Document.h"

#include <QAction>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace tiltyard::attacks {

TableUseNote::TableUseNote(const AttacksViewModel& viewModel, QAction* useTable, QWidget* parent)
    : QWidget(parent), viewModel_(viewModel), text_(controls::plainLabel({}, controls::WidgetStyle::Warning)) {
    text_->setObjectName("attacks.tableUse");
    text_->setWordWrap(true);
    auto* button = new QToolButton;
    button->setObjectName("attacks.useTableButton");
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setDefaultAction(useTable);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 0, 6, 2);
    row->addWidget(text_, 1);
    row->addWidget(button);
    connect(&viewModel, &AttacksViewModel::changed, this, &TableUseNote::refresh);
    hide();
}

void TableUseNote::refresh() {
    const AttackTable* table = viewModel_.table();
    const Weapon* weapon = viewModel_.document().project().weapons.find(viewModel_.loadout().weapon);
    const bool unused = table != nullptr && weapon != nullptr && weapon->table != table->name;
    if (unused) {
        const QString name = io::toQt(weapon->name);
        text_->setText(weapon->table.empty()
                           ? tr("“%1” has no table, so it plays these moves only in this preview.").arg(name)
                           : tr("“%1” uses the table “%2”, so it plays these moves only in this preview.")
                                 .arg(name, io::toQt(weapon->table)));
    }
    setVisible(unused);
}

} // namespace tiltyard::attacks
