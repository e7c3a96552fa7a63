#include "widgets/transfer/ExportPreview.h"

#include "core/io/QtText.h"
#include "core/io/TextFile.h"
#include "core/model/Names.h"
#include "widgets/controls/Icons.h"
#include "widgets/transfer/NoteList.h"

#include <QClipboard>
#include <QFontDatabase>
#include <QGridLayout>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QPushButton>

namespace tiltyard::transfer {
namespace {

/// Laying out more would stall the window.
constexpr qsizetype maxPreviewCharacters = 100'000;

} // namespace

ExportPreview::ExportPreview(QWidget* parent)
    : QWidget(parent), files_(new QListWidget), text_(new QPlainTextEdit), copy_(new QPushButton(tr("&Copy Text"))),
      notes_(makeNoteList("export.notes", tr("Notes and errors"))) {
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

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(files_, 0, 0);
    grid->addWidget(copy_, 1, 0);
    grid->addWidget(text_, 0, 1, 2, 1);
    grid->addWidget(notes_, 2, 0, 1, 2);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 5);
    grid->setRowStretch(0, 1);

    connect(files_, &QListWidget::currentRowChanged, this, &ExportPreview::showFile);
    connect(copy_, &QPushButton::clicked, this, [this] { QGuiApplication::clipboard()->setText(*selectedText()); });
    connect(notes_, &QListWidget::itemActivated, this, [this] {
        if (const auto row = static_cast<std::size_t>(notes_->currentRow()); row < result_.errors.size()) {
            emit errorChosen(result_.errors[row].path);
        }
    });
}

void ExportPreview::showWaiting() {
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
    for (const Problem& error : result_.errors) {
        notes_->addItem(new QListWidgetItem(
            controls::icon("error", &controls::Theme::error),
            tr("%1: %2").arg(io::toQt(describePath(project, error.path)), io::translated(error.message))));
    }
    for (const Message& note : result_.notes) {
        notes_->addItem(new QListWidgetItem(controls::icon("info", &controls::Theme::mutedText), io::translated(note)));
    }
    notes_->setVisible(notes_->count() > 0);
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
