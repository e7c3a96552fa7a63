#include "widgets/transfer/ImportDialog.h"

#include "core/io/QtText.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Icons.h"
#include "widgets/transfer/NoteList.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QPushButton>
#include <QTreeWidget>

#include <algorithm>
#include <span>

namespace tiltyard {
namespace {

/// Nobody reads more, and filling a list with more would stall the window.
constexpr std::size_t mostListedRows = 2000;

template <class Row>
std::span<const Row> listedPartOf(const std::vector<Row>& rows) {
    return std::span(rows).first(std::min(rows.size(), mostListedRows));
}

} // namespace

ImportDialog::ImportDialog(const QString& title, const std::vector<Difference>& differences,
                           const std::vector<Error>& warnings, QWidget* parent)
    : QDialog(parent) {
    setObjectName("import.dialog");
    setWindowTitle(title);
    resize(820, 520);

    QLabel* summary = plainLabel(differences.empty() ? tr("The project has all of this already.")
                                                     : tr("%n change(s), as one step that you can undo.", nullptr,
                                                          static_cast<int>(differences.size())),
                                 Look::Heading);
    summary->setObjectName("import.summary");
    QListWidget* notes = makeNoteList("import.warnings", tr("Warnings"));
    for (Error warning : listedPartOf(warnings)) {
        warning.file = toStd(QFileInfo(toQt(warning.file)).fileName());
        notes->addItem(new QListWidgetItem(icon("warning", &Theme::warning), translated(warning)));
    }
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setObjectName("import.cancel");
    auto* apply = new QPushButton(tr("&Import"));
    apply->setObjectName("import.apply");
    apply->setDefault(true);
    apply->setEnabled(!differences.empty());
    setLook(apply, Look::Primary);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(apply, &QPushButton::clicked, this, &QDialog::accept);

    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(apply);
    auto* all = new QVBoxLayout(this);
    all->addWidget(summary);
    all->addWidget(makeDifferenceList(differences), 1);
    all->addWidget(notes);
    all->addLayout(buttons);
    notes->setVisible(!warnings.empty());
}

QWidget* ImportDialog::makeDifferenceList(const std::vector<Difference>& differences) {
    auto* list = new QTreeWidget;
    list->setObjectName("import.changes");
    list->setAccessibleName(tr("Changes"));
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setHeaderLabels({tr("Action"), tr("What"), tr("Now"), tr("After the import")});
    const QStringList actions{tr("Add"), tr("Change"), tr("Remove")};
    for (const Difference& difference : listedPartOf(differences)) {
        list->addTopLevelItem(new QTreeWidgetItem({actions[static_cast<int>(difference.sort)], toQt(difference.place),
                                                   toQt(difference.before), toQt(difference.after)}));
    }
    if (differences.size() > mostListedRows) {
        const int more = static_cast<int>(differences.size() - mostListedRows);
        list->addTopLevelItem(new QTreeWidgetItem({QString(), tr("And %n more.", nullptr, more)}));
    }
    for (int column = 0; column < 3; ++column) {
        list->resizeColumnToContents(column);
        list->setColumnWidth(column, std::clamp(list->columnWidth(column) + 16, 80, 320));
    }
    return list;
}

} // namespace tiltyard
