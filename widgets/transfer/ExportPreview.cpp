#include "widgets/transfer/ExportPreview.h"

#include "core/io/QtText.h"
#include "core/io/TextFile.h"
#include "core/model/Names.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Icons.h"
#include "widgets/transfer/NoteList.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QFontDatabase>
#include <QGridLayout>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QPushButton>

#include <utility>

namespace tiltyard::transfer {
namespace {

/// Laying out more would stall the window.
constexpr qsizetype maxPreviewCharacters = 100'000;

/// They are the first rows of the notes.
const std::vector<Problem>& problemsOf(const exchange::Export& result) {
    return result.errors.empty() ? result.skipped : result.errors;
}

} // namespace

ExportPreview::ExportPreview(QWidget* parent)
    : QWidget(parent), files_(new QListWidget), text_(new QPlainTextEdit), copy_(new QPushButton(tr("&Copy Text"))),
      notesHeading_(controls::plainLabel({}, controls::WidgetStyle::Heading)),
      notes_(makeNoteList("export.notes", tr("Notes and errors"))),
      workHeading_(controls::plainLabel(tr("Your programmer still writes"), controls::WidgetStyle::Heading)),
      work_(makeNoteList("export.work", workHeading_->text())) {
    files_->setObjectName("export.files");
    files_->setAccessibleName(tr("Files"));
    files_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    files_->setTextElideMode(Qt::ElideMiddle);
    text_->setObjectName("export.text");
    text_->setAccessibleName(tr("Text of the file"));
    text_->setReadOnly(true);
    text_->setLineWrapMode(QPlainTextEdit::NoWrap);
    text_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    text_->setTabStopDistance(text_->fontMetrics().horizontalAdvance("    "));
    copy_->setObjectName("export.copy");
    copy_->setAutoDefault(false);
    copy_->setToolTip(tr("Puts this file's text on the clipboard, as for pasting volumes into Unreal 5."));

    auto* grid = new QGridLayout;
    grid->addWidget(files_, 0, 0);
    grid->addWidget(copy_, 1, 0);
    grid->addWidget(text_, 0, 1, 2, 1);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 5);
    auto* lists = new QHBoxLayout;
    for (const auto& [heading, list] : {std::pair(notesHeading_, notes_), std::pair(workHeading_, work_)}) {
        list->setMaximumHeight(QWIDGETSIZE_MAX);
        list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        auto* column = new QVBoxLayout;
        column->addWidget(heading);
        column->addWidget(list, 1);
        lists->addLayout(column, 1);
    }
    auto* all = new QVBoxLayout(this);
    all->setContentsMargins({});
    all->addLayout(grid, 1);
    all->addLayout(lists, 1);

    connect(files_, &QListWidget::currentRowChanged, this, &ExportPreview::showFile);
    connect(copy_, &QPushButton::clicked, this, [this] { QGuiApplication::clipboard()->setText(*selectedText()); });
    connect(notes_, &QListWidget::itemActivated, this, [this] {
        const std::vector<Problem>& problems = problemsOf(result_);
        if (const auto row = static_cast<std::size_t>(notes_->currentRow()); row < problems.size()) {
            emit errorChosen(problems[row].path);
        }
    });
}

void ExportPreview::showWaiting(const exchange::Exporter& exporter) {
    work_->clear();
    for (const Text& task : exporter.remainingWork) {
        work_->addItem(new QListWidgetItem(controls::icon("chevron-right", &controls::Theme::mutedText),
                                           io::translated(say(task))));
    }
    workHeading_->setVisible(work_->count() > 0);
    work_->setVisible(work_->count() > 0);
    showExport({}, {});
    text_->setPlaceholderText(tr("Preparing the files…"));
}

void ExportPreview::showExport(exchange::Export result, const Project& project) {
    files_->clear();
    notes_->clear();
    result_ = std::move(result);
    for (const exchange::ExportFile& file : result_.files) {
        files_->addItem(io::toQt(file.name));
    }
    for (const Problem& error : problemsOf(result_)) {
        notes_->addItem(new QListWidgetItem(
            error.severity == Severity::Error ? controls::icon("error", &controls::Theme::error)
                                              : controls::icon("warning", &controls::Theme::warning),
            tr("%1: %2").arg(io::toQt(describePath(project, error.path)), io::translated(error.message))));
    }
    for (const Message& note : result_.notes) {
        notes_->addItem(new QListWidgetItem(controls::icon("info", &controls::Theme::mutedText), io::translated(note)));
    }
    notesHeading_->setText(result_.errors.empty() ? tr("Left out or changed") : tr("Errors"));
    // The list keeps its place beside the other while it waits.
    const bool hasNotes = notes_->count() > 0 || work_->count() > 0;
    notesHeading_->setVisible(hasNotes);
    notes_->setVisible(hasNotes);
    text_->setPlaceholderText(result_.errors.empty()
                                  ? tr("The project has nothing yet that this format holds.")
                                  : tr("The errors below stop this export. Double-click one to go to it."));
    files_->setCurrentRow(0);
    showFile();
}

std::optional<QString> ExportPreview::selectedText() const {
    const auto row = static_cast<std::size_t>(files_->currentRow());
    if (row >= result_.files.size()) {
        return std::nullopt;
    }
    const auto text = io::decodeText(result_.files[row].bytes);
    return text ? std::optional(io::toQt(text->text)) : std::nullopt;
}

void ExportPreview::showFile() {
    const auto row = static_cast<std::size_t>(files_->currentRow());
    const auto text = selectedText();
    copy_->setEnabled(text.has_value());
    if (text) {
        const bool cut = text->size() > maxPreviewCharacters;
        text_->setPlainText(text->left(maxPreviewCharacters) +
                            (cut ? "\n\n" + tr("Only the start of the file is shown.") : QString()));
    } else if (row < result_.files.size()) {
        text_->setPlainText(
            tr("A binary file of %1.").arg(locale().formattedDataSize(std::ssize(result_.files[row].bytes))));
    } else {
        text_->clear();
    }
}

} // namespace tiltyard::transfer
