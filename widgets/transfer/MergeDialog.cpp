#include "widgets/transfer/MergeDialog.h"

#include "core/io/QtText.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Icons.h"
#include "widgets/transfer/NoteList.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QPushButton>
#include <QRegularExpression>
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

/// Compact JSON, which may be cut short, as a designer would jot it down: `name: "club", damage: 9`.
QString jotted(const std::string& json) {
    static const QRegularExpression key(R"re(([{,])"(\w+)":)re");
    static const QRegularExpression outerBraces("^[{] |[}]$");
    return toQt(json).replace(key, "\\1 \\2: ").remove(outerBraces).replace("{ ", "{");
}

} // namespace

MergeDialog::MergeDialog(const QString& title, const std::vector<ProjectChange>& changes,
                         const std::vector<Error>& warnings, QWidget* parent)
    : QDialog(parent) {
    setObjectName("merge.dialog");
    setWindowTitle(title);
    resize(820, 520);

    QLabel* summary = plainLabel(
        changes.empty() ? tr("The project has all of this already.")
                        : tr("%n change(s), as one step that you can undo.", nullptr, static_cast<int>(changes.size())),
        Look::Heading);
    summary->setObjectName("merge.summary");
    QListWidget* notes = makeNoteList("merge.warnings", tr("Warnings"));
    for (Error warning : listedPartOf(warnings)) {
        warning.file = toStd(QFileInfo(toQt(warning.file)).fileName());
        notes->addItem(new QListWidgetItem(icon("warning", &Theme::warning), translated(warning)));
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* apply = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);
    apply->setObjectName("merge.apply");
    apply->setDefault(true);
    apply->setEnabled(!changes.empty());
    setLook(apply, Look::Primary);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* all = new QVBoxLayout(this);
    all->addWidget(summary);
    all->addWidget(makeChangeList(changes), 1);
    all->addWidget(notes);
    all->addWidget(buttons);
    notes->setVisible(!warnings.empty());
}

QWidget* MergeDialog::makeChangeList(const std::vector<ProjectChange>& changes) {
    auto* list = new QTreeWidget;
    list->setObjectName("merge.changes");
    list->setAccessibleName(tr("Changes"));
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setHeaderLabels({tr("Action"), tr("What"), tr("Now"), tr("After the import")});
    const QStringList actions{tr("Add"), tr("Change"), tr("Remove")};
    for (const ProjectChange& change : listedPartOf(changes)) {
        list->addTopLevelItem(new QTreeWidgetItem(
            {actions[static_cast<int>(change.sort)], toQt(change.place), jotted(change.before), jotted(change.after)}));
    }
    if (changes.size() > mostListedRows) {
        const int more = static_cast<int>(changes.size() - mostListedRows);
        list->addTopLevelItem(new QTreeWidgetItem({QString(), tr("And %n more.", nullptr, more)}));
    }
    for (int column = 0; column < 3; ++column) {
        list->resizeColumnToContents(column);
        list->setColumnWidth(column, std::clamp(list->columnWidth(column) + 16, 80, 320));
    }
    return list;
}

} // namespace tiltyard
