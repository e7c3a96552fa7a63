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

namespace tiltyard::transfer {
namespace {

/// Nobody reads more, and filling a list with more would stall the window.
constexpr std::size_t maxListedRows = 2000;

template <class Row>
std::span<const Row> truncatedRows(const std::vector<Row>& rows) {
    return std::span(rows).first(std::min(rows.size(), maxListedRows));
}

/// Reformats compact JSON, which may be truncated, for reading: `name: "club", damage: 9`.
QString readableJson(const std::string& json) {
    static const QRegularExpression key(R"re(([{,])"(\w+)":)re");
    static const QRegularExpression outerBraces("^[{] |[}]$");
    return io::toQt(json).replace(key, "\\1 \\2: ").remove(outerBraces).replace("{ ", "{");
}

} // namespace

MergeDialog::MergeDialog(const QString& title, const std::vector<exchange::ProjectChange>& changes,
                         const std::vector<Error>& warnings, QWidget* parent)
    : QDialog(parent) {
    setObjectName("merge.dialog");
    setWindowTitle(title);
    resize(820, 520);

    QLabel* summary = controls::plainLabel(
        changes.empty() ? tr("The project has all of this already.")
                        : tr("%n change(s), as one step that you can undo.", nullptr, static_cast<int>(changes.size())),
        controls::WidgetStyle::Heading);
    summary->setObjectName("merge.summary");
    QListWidget* notes = makeNoteList("merge.warnings", tr("Warnings"));
    for (Error warning : truncatedRows(warnings)) {
        warning.file = io::toStd(QFileInfo(io::toQt(warning.file)).fileName());
        notes->addItem(
            new QListWidgetItem(controls::icon("warning", &controls::Theme::warning), io::translated(warning)));
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* apply = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);
    apply->setObjectName("merge.apply");
    apply->setDefault(true);
    apply->setEnabled(!changes.empty());
    controls::setWidgetStyle(apply, controls::WidgetStyle::Primary);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* all = new QVBoxLayout(this);
    all->addWidget(summary);
    all->addWidget(makeChangeList(changes), 1);
    all->addWidget(notes);
    all->addWidget(buttons);
    notes->setVisible(!warnings.empty());
}

QWidget* MergeDialog::makeChangeList(const std::vector<exchange::ProjectChange>& changes) {
    auto* list = new QTreeWidget;
    list->setObjectName("merge.changes");
    list->setAccessibleName(tr("Changes"));
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setHeaderLabels({tr("Action"), tr("What"), tr("Now"), tr("After the import")});
    const QStringList actions{tr("Add"), tr("Change"), tr("Remove")};
    for (const exchange::ProjectChange& change : truncatedRows(changes)) {
        list->addTopLevelItem(new QTreeWidgetItem({actions[static_cast<int>(change.action)], io::toQt(change.location),
                                                   readableJson(change.before), readableJson(change.after)}));
    }
    if (changes.size() > maxListedRows) {
        const int more = static_cast<int>(changes.size() - maxListedRows);
        list->addTopLevelItem(new QTreeWidgetItem({QString(), tr("And %n more.", nullptr, more)}));
    }
    for (int column = 0; column < 3; ++column) {
        list->resizeColumnToContents(column);
        list->setColumnWidth(column, std::clamp(list->columnWidth(column) + 16, 80, 320));
    }
    return list;
}

} // namespace tiltyard::transfer
