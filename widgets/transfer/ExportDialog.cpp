#include "widgets/transfer/ExportDialog.h"

#include "core/io/ModelLibrary.h"
#include "core/io/ProjectFile.h"
#include "core/io/QtText.h"
#include "core/model/Names.h"
#include "core/tasks/SlowTask.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Icons.h"
#include "widgets/document/Background.h"
#include "widgets/document/Document.h"
#include "widgets/transfer/ExportPreview.h"
#include "widgets/transfer/ExportRunner.h"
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

namespace tiltyard::transfer {
namespace {

std::optional<std::size_t> firstTargetOf(const Project& project, ExportFormat format) {
    for (std::size_t i = 0; i < project.exports.size(); ++i) {
        if (project.exports[i].format == format) {
            return i;
        }
    }
    return std::nullopt;
}

std::string defaultFolderOf(ExportFormat format) {
    return "export/" + std::string(keyOf(format));
}

} // namespace

ExportDialog::ExportDialog(workspace::Editor& editor)
    : QDialog(editor.window()), editor_(editor), formats_(new QListWidget), summary_(controls::plainLabel()),
      folder_(new QLineEdit), godotVersion_(new QComboBox),
      keep_(new QCheckBox(tr("&Keep as a target of the project"))), onSave_(new QCheckBox(tr("Export on every &save"))),
      preview_(new ExportPreview), outcome_(new controls::ElidedLabel), export_(new QPushButton(tr("&Export"))) {
    setObjectName("export.dialog");
    setWindowTitle(tr("Export"));
    resize(1100, 680);

    formats_->setObjectName("export.formats");
    formats_->setAccessibleName(tr("Format"));
    formats_->setIconSize({16, 16});
    for (const ExportFormat each : allValues<ExportFormat>()) {
        formats_->addItem(io::translated(labelOf(each)));
    }
    updateSavedIcons();
    formats_->setFixedWidth(formats_->sizeHintForColumn(0) + 32);
    summary_->setWordWrap(true);
    outcome_->setObjectName("export.outcome");
    export_->setObjectName("export.run");
    controls::setWidgetStyle(export_, controls::WidgetStyle::Primary);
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
    connect(&previewWatcher_, &QFutureWatcher<exchange::Export>::finished, this, [this] {
        export_->setEnabled(!previewWatcher_.result().files.empty());
        preview_->showExport(previewWatcher_.result(), previewedProject_);
    });
    connect(preview_, &ExportPreview::errorChosen, this, [this](const Path& path) {
        editor_.reveal(path);
        reject();
    });
    connect(&editor.document(), &document::Document::committed, this, [this] {
        updateSavedIcons();
        previewedProject_.exports = editor_.document().project().exports;
        if (previewedProject_ != editor_.document().project()) {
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
    previewWatcher_.cancel();
}

ExportFormat ExportDialog::format() const {
    return static_cast<ExportFormat>(std::max(0, formats_->currentRow()));
}

std::optional<std::size_t> ExportDialog::savedTargetIndex() const {
    return firstTargetOf(editor_.document().project(), format());
}

ExportTarget ExportDialog::target() const {
    const Project& project = editor_.document().project();
    const auto kept = savedTargetIndex();
    ExportTarget chosen =
        kept ? project.exports[*kept] : ExportTarget{uniqueName(project, Path("exports"), keyOf(format())), format()};
    const QString typed = QDir::fromNativeSeparators(folder_->text().trimmed());
    chosen.folder = typed.isEmpty()               ? defaultFolderOf(format())
                    : QDir::isAbsolutePath(typed) ? io::pathInProject(typed, editor_.document().folder())
                                                  : io::toStd(typed);
    chosen.onSave = onSave_->isChecked();
    return chosen;
}

void ExportDialog::showFormat() {
    const document::Document& document = editor_.document();
    const auto kept = savedTargetIndex();
    const ExportTarget shown =
        kept ? document.project().exports[*kept] : ExportTarget{.folder = defaultFolderOf(format())};
    summary_->setText(io::translated(exchange::exporterOf(format()).summary));
    // A folder that the designer has typed goes on to the next format, unless that has its own.
    if (kept || !folder_->isModified()) {
        folder_->setText(kept || !document.folder().isEmpty() ? QDir::toNativeSeparators(io::toQt(shown.folder))
                                                              : QString());
    }
    keep_->setChecked(kept.has_value());
    onSave_->setChecked(shown.onSave);
    godotVersion_->setVisible(format() == ExportFormat::Godot);
    godotVersion_->setCurrentIndex(godotVersion_->findData(document.project().settings.godotVersion));
    outcome_->clear();
    startPreview();
}

void ExportDialog::updateSavedIcons() {
    QPixmap blank(16, 16);
    blank.fill(Qt::transparent);
    for (const ExportFormat each : allValues<ExportFormat>()) {
        const bool kept = firstTargetOf(editor_.document().project(), each).has_value();
        QListWidgetItem* item = formats_->item(static_cast<int>(each));
        item->setIcon(kept ? controls::icon("pin") : QIcon(blank));
        item->setToolTip(kept ? tr("Kept as a target of the project") : QString());
    }
}

void ExportDialog::startPreview() {
    previewedProject_ = editor_.document().project();
    preview_->showWaiting(exchange::exporterOf(format()));
    previewWatcher_.cancel();
    previewWatcher_.setFuture(
        document::runInBackground([chosen = format(), project = previewedProject_,
                                   folder = editor_.document().folder()](QPromise<exchange::Export>& promise) {
            const auto cancelled = [&] { return promise.isCanceled(); };
            tasks::runMonitored({.cancelled = cancelled}, [&] {
                promise.addResult(exchange::makeExport(chosen, project, io::loadModels(project, folder, cancelled)));
            });
        }));
}

void ExportDialog::storeTarget() {
    const auto kept = savedTargetIndex();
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
        ExportRunner::hasFolder(target(), folder) ? io::pathOnDisk(target().folder, folder) : QDir::homePath();
    const QString chosen = QFileDialog::getExistingDirectory(this, tr("Export to"), start);
    if (!chosen.isEmpty()) {
        folder_->setText(QDir::toNativeSeparators(io::toQt(io::pathInProject(chosen, folder))));
        folder_->setModified(true);
        storeTarget();
    }
}

void ExportDialog::exportNow() {
    const auto hasDestination = [this] { return ExportRunner::hasFolder(target(), editor_.document().folder()); };
    if (!hasDestination()) {
        browse();
    }
    if (!hasDestination()) {
        return;
    }
    storeTarget();
    outcome_->clear();
    ExportRunner::run(editor_, {target()}, [outcome = QPointer(outcome_)](bool succeeded, const QString& sentence) {
        if (outcome) {
            controls::setWidgetStyle(outcome, succeeded ? controls::WidgetStyle::Good : controls::WidgetStyle::Error);
            outcome->setText(sentence);
            outcome->setToolTip(controls::plainToolTip(sentence));
        }
    });
}

} // namespace tiltyard::transfer
