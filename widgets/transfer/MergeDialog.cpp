#include "widgets/transfer/MergeDialog.h"

#include "core/io/QtText.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Icons.h"
#include "widgets/transfer/Encodings.h"
#include "widgets/transfer/NoteList.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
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

/// For a map, whose summary says what its items are: a number, a name or a vector as it is read, and nothing for a
/// shape or a whole item.
QString plainValue(const std::string& json) {
    static const QRegularExpression punctuation(R"(^["[]|["\]]$)");
    return json.starts_with('{')
               ? QString()
               : io::toQt(json).remove(punctuation).replace(',', ", ").replace("\\n", "; ").remove('\\');
}

QIcon iconOfRemark(exchange::MapRemark::Kind kind) {
    using Kind = exchange::MapRemark::Kind;
    if (kind == Kind::Level || kind == Kind::Imported) {
        return controls::icon("ok", &controls::Theme::good);
    }
    return kind == Kind::Missing ? controls::icon("warning", &controls::Theme::warning) : controls::icon("info");
}

} // namespace

MergeDialog::MergeDialog(const QString& title, MergePreview preview, QWidget* parent)
    : QDialog(parent), choices_(preview.choices), summary_(controls::plainLabel({}, controls::WidgetStyle::Heading)),
      encodingRow_(new QWidget), encodings_(new QComboBox),
      geometry_(new QCheckBox(tr("&Build the level from the brushes, with its player starts"))),
      mapSummary_(makeNoteList("merge.map", tr("What comes of the map"))), changes_(new QTreeWidget),
      notes_(makeNoteList("merge.warnings", tr("Warnings"))) {
    setObjectName("merge.dialog");
    setWindowTitle(title);
    resize(820, 520);

    summary_->setObjectName("merge.summary");
    encodings_->setObjectName("merge.encoding");
    encodings_->setAccessibleName(tr("Encoding"));
    for (const EncodingChoice& choice : commonEncodings()) {
        encodings_->addItem(choice.label, choice.name);
    }
    encodings_->setMaxVisibleItems(encodings_->count());
    encodings_->setCurrentIndex(std::max(encodings_->findData(choices_.encoding), 0));
    connect(encodings_, &QComboBox::activated, this, [this] {
        choices_.encoding = encodings_->currentData().toString();
        askForPreview();
    });
    geometry_->setObjectName("merge.geometry");
    geometry_->setChecked(choices_.geometry);
    connect(geometry_, &QCheckBox::toggled, this, [this](bool on) {
        choices_.geometry = on;
        askForPreview();
    });
    mapSummary_->setMaximumHeight(QWIDGETSIZE_MAX);
    mapSummary_->setSelectionMode(QAbstractItemView::NoSelection);
    auto* label = new QLabel(tr("The text is not UTF-8. Its &encoding:"));
    label->setBuddy(encodings_);
    auto* row = new QHBoxLayout(encodingRow_);
    row->setContentsMargins({});
    row->addWidget(label);
    row->addWidget(encodings_);
    row->addStretch();

    changes_->setObjectName("merge.changes");
    changes_->setAccessibleName(tr("Changes"));
    changes_->setRootIsDecorated(false);
    changes_->setUniformRowHeights(true);
    changes_->setHeaderLabels({tr("Action"), tr("What"), tr("Now"), tr("After the import")});

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    apply_ = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);
    apply_->setObjectName("merge.apply");
    apply_->setDefault(true);
    controls::setWidgetStyle(apply_, controls::WidgetStyle::Primary);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* all = new QVBoxLayout(this);
    all->addWidget(summary_);
    all->addWidget(encodingRow_);
    all->addWidget(geometry_);
    all->addWidget(mapSummary_, 3);
    all->addWidget(changes_, 1);
    all->addWidget(notes_);
    all->addWidget(buttons);
    encodingRow_->hide();
    setPreview(std::move(preview));
}

void MergeDialog::offerEncodings() {
    encodingRow_->show();
}

void MergeDialog::setPreview(MergePreview preview) {
    if (preview.choices != choices_) {
        return;
    }
    preview_ = std::move(preview);
    summary_->setText(summaryText());
    apply_->setEnabled(!preview_.changes.empty());
    showMapSummary();
    showChanges();
    showNotes();
}

QString MergeDialog::summaryText() const {
    if (!preview_.imported) {
        return tr("Nothing can be imported as it is read now.");
    }
    if (preview_.imported->foundNothing) {
        return tr("There is nothing to import: no volume and no row was found.");
    }
    if (preview_.changes.empty()) {
        return tr("The project has all of this already.");
    }
    return tr("%n change(s), as one step that you can undo.", nullptr, static_cast<int>(preview_.changes.size()));
}

void MergeDialog::askForPreview() {
    apply_->setEnabled(false);
    emit choicesChanged(choices_);
}

void MergeDialog::showMapSummary() {
    const exchange::MapSummary none;
    const exchange::MapSummary& map = preview_.imported && preview_.imported->map ? *preview_.imported->map : none;
    geometry_->setVisible(map.hasGeometry || !choices_.geometry);
    mapSummary_->clear();
    for (const exchange::MapRemark& remark : truncatedRows(map.remarks)) {
        mapSummary_->addItem(new QListWidgetItem(iconOfRemark(remark.kind), io::translated(remark.text)));
    }
    mapSummary_->setVisible(mapSummary_->count() > 0);
}

void MergeDialog::showChanges() {
    const auto readable = preview_.imported && preview_.imported->map ? plainValue : readableJson;
    changes_->clear();
    const QStringList actions{tr("Add"), tr("Change"), tr("Remove")};
    for (const exchange::ProjectChange& change : truncatedRows(preview_.changes)) {
        changes_->addTopLevelItem(
            new QTreeWidgetItem({actions[static_cast<int>(change.action)], io::toQt(change.location),
                                 readable(change.before), readable(change.after)}));
    }
    if (preview_.changes.size() > maxListedRows) {
        const int more = static_cast<int>(preview_.changes.size() - maxListedRows);
        changes_->addTopLevelItem(new QTreeWidgetItem({QString(), tr("And %n more.", nullptr, more)}));
    }
    for (int column = 0; column < 3; ++column) {
        changes_->resizeColumnToContents(column);
        changes_->setColumnWidth(column, std::clamp(changes_->columnWidth(column) + 16, 80, 320));
    }
}

void MergeDialog::showNotes() {
    const auto add = [this](const QIcon& icon, Error note) {
        note.file = io::toStd(QFileInfo(io::toQt(note.file)).fileName());
        notes_->addItem(new QListWidgetItem(icon, io::translated(note)));
    };
    notes_->clear();
    if (preview_.imported) {
        for (const Error& warning : truncatedRows(preview_.imported->warnings)) {
            add(controls::icon("warning", &controls::Theme::warning), warning);
        }
    } else {
        add(controls::icon("error", &controls::Theme::error), preview_.imported.error());
    }
    notes_->setVisible(notes_->count() > 0);
}

} // namespace tiltyard::transfer
