#include "widgets/transfer/ExportDialog.h"

#include "core/io/ModelLibrary.h"
#include "core/io/ProjectFile.h"
#include "core/io/QtText.h"
#include "core/model/Names.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Icons.h"
#include "widgets/document/Background.h"
#include "widgets/document/Document.h"
#include "widgets/transfer/ExportPreview.h"
#include "widgets/transfer/Exporting.h"
#include "widgets/workspace/Editor.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPointer>
#include <QPushButton>

namespace tiltyard {
namespace {

std::optional<std::size_t> firstTargetOf(const Project& project, ExportFormat format) {
    for (std::size_t i = 0; i < project.exports.size(); ++i) {
        if (project.exports[i].format == format) {
            return i;
        }
    }
    return std::nullopt;
}

std::string usualFolderOf(ExportFormat format) {
    return "export/" + std::string(keyOf(format));
}

} // namespace

ExportDialog::ExportDialog(Editor& editor)
    : QDialog(editor.window()), editor_(editor), formats_(new QListWidget), summary_(plainLabel()),
      folder_(new QLineEdit), godotVersion_(new QComboBox),
      keep_(new QCheckBox(tr("&Keep as a target of the project"))), onSave_(new QCheckBox(tr("Export on every &save"))),
      preview_(new ExportPreview), outcome_(new ElidedLabel), export_(new QPushButton(tr("&Export"))) {
    setObjectName("export.dialog");
    setWindowTitle(tr("Export"));
    resize(1000, 620);

    formats_->setObjectName("export.formats");
    formats_->setAccessibleName(tr("Format"));
    formats_->setIconSize({16, 16});
    for (const ExportFormat each : every<ExportFormat>()) {
        formats_->addItem(translated(labelOf(each)));
    }
    showKeptMarks();
    formats_->setFixedWidth(formats_->sizeHintForColumn(0) + 32);
    summary_->setWordWrap(true);
    outcome_->setObjectName("export.outcome");
    export_->setObjectName("export.run");
    setLook(export_, Look::Primary);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(export_, QDialogButtonBox::AcceptRole);
    buttons->button(QDialogButtonBox::Close)->setObjectName("export.close");

    auto* right = new QVBoxLayout;
    right->addWidget(summary_);
    right->addLayout(makeOptions());
    right->addWidget(preview_, 1);
    auto* middle = new QHBoxLayout;
    middle->setSpacing(12);
    middle->addWidget(formats_);
    middle->addLayout(right, 1);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(outcome_, 1);
    bottom->addWidget(buttons);
    auto* all = new QVBoxLayout(this);
    all->addLayout(middle, 1);
    all->addLayout(bottom);
    export_->setDefault(true);

    connectOptions();
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(export_, &QPushButton::clicked, this, &ExportDialog::exportNow);
    connect(formats_, &QListWidget::currentRowChanged, this, &ExportDialog::showFormat);
    connect(&making_, &QFutureWatcher<Export>::finished, this, [this] {
        export_->setEnabled(!making_.result().files.empty());
        preview_->showExport(making_.result(), previewed_);
    });
    connect(preview_, &ExportPreview::errorChosen, this, [this](const Path& path) {
        editor_.reveal(path);
        reject();
    });
    connect(&editor.document(), &Document::committed, this, [this] {
        showKeptMarks();
        previewed_.exports = editor_.document().project().exports;
        if (previewed_ != editor_.document().project()) {
            startPreview();
        }
    });
    const Items<ExportTarget>& targets = editor.document().project().exports;
    formats_->setCurrentRow(targets.empty() ? 0 : static_cast<int>(targets[0].format));
}

QLayout* ExportDialog::makeOptions() {
    auto* label = new QLabel(tr("&Folder"));
    label->setBuddy(folder_);
    folder_->setObjectName("export.folder");
    folder_->setToolTip(tr("A relative path starts at the project's folder."));
    if (editor_.document().folder().isEmpty()) {
        folder_->setPlaceholderText(tr("Choose one: the project is not saved yet"));
    }
    auto* choose = new QPushButton(tr("C&hoose…"));
    choose->setObjectName("export.browse");
    choose->setAutoDefault(false);
    connect(choose, &QPushButton::clicked, this, &ExportDialog::browse);
    godotVersion_->setObjectName("export.godotVersion");
    godotVersion_->setAccessibleName(tr("Godot version"));
    for (const int version : {4, 3}) {
        godotVersion_->addItem(tr("Godot %1").arg(version), version);
    }
    keep_->setObjectName("export.keep");
    keep_->setToolTip(tr("Export Targets, in the File menu, runs every kept target at once."));
    onSave_->setObjectName("export.onSave");

    auto* where = new QHBoxLayout;
    where->addWidget(label);
    where->addWidget(folder_, 1);
    where->addWidget(choose);
    auto* when = new QHBoxLayout;
    when->addWidget(keep_);
    when->addWidget(onSave_, 1);
    when->addWidget(godotVersion_);
    auto* options = new QVBoxLayout;
    options->addLayout(where);
    options->addLayout(when);
    return options;
}

void ExportDialog::connectOptions() {
    connect(folder_, &QLineEdit::editingFinished, this, &ExportDialog::storeTarget);
    connect(keep_, &QCheckBox::clicked, this, [this](bool kept) {
        onSave_->setChecked(kept && onSave_->isChecked());
        storeTarget();
    });
    connect(onSave_, &QCheckBox::clicked, this, [this](bool onSave) {
        keep_->setChecked(onSave || keep_->isChecked());
        storeTarget();
    });
    connect(godotVersion_, &QComboBox::activated, this, [this] {
        const int version = godotVersion_->currentData().toInt();
        editor_.document().edit(tr("Change Godot version"),
                                [&](Project& project) { project.settings.godotVersion = version; });
    });
}

ExportDialog::~ExportDialog() {
    making_.cancel();
}

ExportFormat ExportDialog::format() const {
    return static_cast<ExportFormat>(std::max(0, formats_->currentRow()));
}

std::optional<std::size_t> ExportDialog::keptIndex() const {
    return firstTargetOf(editor_.document().project(), format());
}

ExportTarget ExportDialog::target() const {
    const Project& project = editor_.document().project();
    const auto kept = keptIndex();
    ExportTarget chosen =
        kept ? project.exports[*kept] : ExportTarget{freeName(project, Path("exports"), keyOf(format())), format()};
    const QString typed = QDir::fromNativeSeparators(folder_->text().trimmed());
    chosen.folder = typed.isEmpty()               ? usualFolderOf(format())
                    : QDir::isAbsolutePath(typed) ? pathInProject(typed, editor_.document().folder())
                                                  : toStd(typed);
    chosen.onSave = onSave_->isChecked();
    return chosen;
}

void ExportDialog::showFormat() {
    const Document& document = editor_.document();
    const auto kept = keptIndex();
    const ExportTarget shown =
        kept ? document.project().exports[*kept] : ExportTarget{.folder = usualFolderOf(format())};
    summary_->setText(translated(exporterOf(format()).summary));
    // A folder that the designer has typed goes on to the next format, unless that has its own.
    if (kept || !folder_->isModified()) {
        folder_->setText(kept || !document.folder().isEmpty() ? QDir::toNativeSeparators(toQt(shown.folder))
                                                              : QString());
    }
    keep_->setChecked(kept.has_value());
    onSave_->setChecked(shown.onSave);
    godotVersion_->setVisible(format() == ExportFormat::Godot);
    godotVersion_->setCurrentIndex(godotVersion_->findData(document.project().settings.godotVersion));
    outcome_->clear();
    startPreview();
}

void ExportDialog::showKeptMarks() {
    QPixmap blank(16, 16);
    blank.fill(Qt::transparent);
    for (const ExportFormat each : every<ExportFormat>()) {
        const bool kept = firstTargetOf(editor_.document().project(), each).has_value();
        QListWidgetItem* item = formats_->item(static_cast<int>(each));
        item->setIcon(kept ? icon("pin") : QIcon(blank));
        item->setToolTip(kept ? tr("Kept as a target of the project") : QString());
    }
}

void ExportDialog::startPreview() {
    previewed_ = editor_.document().project();
    preview_->showWaiting();
    making_.cancel();
    making_.setFuture(runInBackground(
        [chosen = format(), project = previewed_, folder = editor_.document().folder()](QPromise<Export>& promise) {
            promise.addResult(
                makeExport(chosen, project, loadModels(project, folder, [&] { return promise.isCanceled(); })));
        }));
}

void ExportDialog::storeTarget() {
    const auto kept = keptIndex();
    const ExportTarget chosen = target();
    if (keep_->isChecked()) {
        editor_.document().edit(kept ? tr("Change export target") : tr("Add export target"), [&](Project& project) {
            (kept ? project.exports.edit(*kept) : project.exports.add({})) = chosen;
        });
    } else if (kept) {
        editor_.document().edit(tr("Remove export target"), [&](Project& project) { project.exports.erase(*kept); });
    }
}

void ExportDialog::browse() {
    const QString folder = editor_.document().folder();
    const QString start =
        Exporting::hasFolder(target(), folder) ? pathOnDisk(target().folder, folder) : QDir::homePath();
    const QString chosen = QFileDialog::getExistingDirectory(this, tr("Export to"), start);
    if (!chosen.isEmpty()) {
        folder_->setText(QDir::toNativeSeparators(toQt(pathInProject(chosen, folder))));
        folder_->setModified(true);
        storeTarget();
    }
}

void ExportDialog::exportNow() {
    const auto placed = [this] { return Exporting::hasFolder(target(), editor_.document().folder()); };
    if (!placed()) {
        browse();
    }
    if (!placed()) {
        return;
    }
    storeTarget();
    outcome_->clear();
    Exporting::run(editor_, {target()}, [outcome = QPointer(outcome_)](bool succeeded, const QString& sentence) {
        if (outcome) {
            setLook(outcome, succeeded ? Look::Good : Look::Error);
            outcome->setText(sentence);
            outcome->setToolTip(plainToolTip(sentence));
        }
    });
}

} // namespace tiltyard
