#include "widgets/transfer/TransferCommands.h"

#include "core/exchange/Import.h"
#include "core/io/QtText.h"
#include "widgets/document/Document.h"
#include "widgets/tools/CameraControl.h"
#include "widgets/transfer/ExportDialog.h"
#include "widgets/transfer/ExportRunner.h"
#include "widgets/transfer/MergeDialog.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Editor.h"

#include <QAction>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QPointer>

#include <algorithm>

namespace tiltyard::transfer {
namespace {

class TransferCommands {
    Q_DECLARE_TR_FUNCTIONS(TransferCommands)

public:
    /// Files, or else pasted text.
    struct ImportSource {
        QString title;
        QStringList files;
        std::string pasted;
    };

    static void addCommands(workspace::Editor& editor) {
        editor.addCommand(
            {.id = "transfer.export",
             .text = tr("&Export…"),
             .menu = workspace::Menu::Export,
             .icon = "export",
             .shortcut = Qt::CTRL | Qt::Key_E,
             .help = tr("Writes the tables, volumes or weapons for an engine, a spreadsheet or the runtime."),
             .run = [&editor] { openAndDeleteOnClose(new ExportDialog(editor)); }});
        editor.addCommand({.id = "transfer.exportTargets",
                           .text = tr("Export &Targets"),
                           .menu = workspace::Menu::Export,
                           .shortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                           .help = tr("Runs every export that is kept in the project."),
                           .run = [&editor] { exportTargets(editor, false); },
                           .enabled = [&editor] { return !editor.document().project().exports.empty(); }});
        editor.addCommand({.id = "transfer.import",
                           .text = tr("&Tables or T3D Map…"),
                           .menu = workspace::Menu::Import,
                           .icon = "import",
                           .help = tr("Merges CSV tables from a spreadsheet, or an Unreal map with its volumes."),
                           .run = [&editor] { chooseFiles(editor); }});
        editor.addCommand(
            {.id = "transfer.importClipboard",
             .text = tr("From the &Clipboard…"),
             .menu = workspace::Menu::Import,
             .help = tr("Merges cells copied with their header from a spreadsheet, or actors copied in UnrealEd."),
             .run = [&editor] { importPasted(editor, QGuiApplication::clipboard()->text()); }});
        QObject::connect(&editor, &workspace::Editor::saved, &editor, [&editor] { exportTargets(editor, true); });
    }

    static void importFrom(workspace::Editor& editor, const QStringList& files) {
        const QString title = files.size() == 1 ? tr("Import %1").arg(QFileInfo(files[0]).fileName())
                                                : tr("Import %n file(s)", nullptr, static_cast<int>(files.size()));
        previewImport(editor, {.title = title, .files = files});
    }

    static void importPasted(workspace::Editor& editor, const QString& text) {
        previewImport(editor, {.title = tr("Import from the clipboard"), .pasted = io::toStd(text)});
    }

private:
    static void openAndDeleteOnClose(QDialog* dialog) {
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    }

    static void exportTargets(workspace::Editor& editor, bool onlyThoseOnSave) {
        std::vector<ExportTarget> targets;
        std::ranges::copy_if(editor.document().project().exports, std::back_inserter(targets),
                             [&](const ExportTarget& target) { return target.onSave || !onlyThoseOnSave; });
        const auto withoutFolder = std::ranges::find_if_not(targets, [&editor](const ExportTarget& target) {
            return ExportRunner::hasFolder(target, editor.document().folder());
        });
        if (withoutFolder != targets.end()) {
            editor.showError({{},
                              {},
                              say(TY_TEXT("Export", "The folder of the export \"%1\" starts at the project's. Save the "
                                                    "project first, or choose a folder for the export."),
                                  withoutFolder->name)});
        } else if (!targets.empty()) {
            ExportRunner::run(editor, std::move(targets));
        }
    }

    static void chooseFiles(workspace::Editor& editor) {
        auto* dialog =
            new QFileDialog(editor.window(), tr("Import tables or a map"), editor.document().folder(),
                            tr("Tables and Unreal maps (%1)").arg("*." + exchange::importSuffixes().join(" *.")));
        dialog->setFileMode(QFileDialog::ExistingFiles);
        QObject::connect(dialog, &QFileDialog::filesSelected, &editor,
                         [&editor](const QStringList& files) { importFrom(editor, files); });
        openAndDeleteOnClose(dialog);
    }

    static MergePreview previewOf(const ImportSource& source, const Project& before, const MergeChoices& choices,
                                  workspace::Progress& progress) {
        const exchange::ImportOptions options{choices.encoding, choices.geometry, [&progress](double fraction) {
                                                  progress.fraction = fraction;
                                                  return !progress.cancelled;
                                              }};
        MergePreview preview{before, choices,
                             source.files.isEmpty() ? exchange::importText(before, source.pasted, {}, options)
                                                    : exchange::importFiles(before, source.files, options)};
        if (preview.imported) {
            preview.changes = exchange::changesBetween(before, preview.imported->project);
        }
        return preview;
    }

    static void previewImport(workspace::Editor& editor, const ImportSource& source, const MergeChoices& choices = {}) {
        editor.runJob(
            source.title,
            [=, &editor, before = editor.document().project()](workspace::Progress& progress) -> std::function<void()> {
                const MergePreview preview = previewOf(source, before, choices, progress);
                const bool needsEncoding = exchange::needsEncoding(source.files);
                if (!preview.imported && !needsEncoding) {
                    return [&editor, error = preview.imported.error()] { editor.showError(error); };
                }
                return [=, &editor] {
                    MergeDialog* dialog = makeMergeDialog(editor, source, preview);
                    if (needsEncoding) {
                        dialog->offerEncodings();
                    }
                    openAndDeleteOnClose(dialog);
                };
            });
    }

    /// A level that it builds is framed. Otherwise the volumes that it adds or moves are selected and framed.
    static void applyImport(workspace::Editor& editor, const QString& title, const exchange::Imported& result) {
        const Project& imported = result.project;
        const exchange::MapSummary map = result.map.value_or(exchange::MapSummary());
        document::Selection placed;
        for (std::size_t i = 0; i < imported.volumes.size(); ++i) {
            const Volume& volume = imported.volumes[i];
            const Volume* before = editor.document().project().volumes.find(volume.name);
            if (before == nullptr || before->position != volume.position || before->shape != volume.shape) {
                placed.push_back(Path("volumes") / i);
            }
        }
        editor.document().edit(title, [&](Project& project) { project = imported; });
        if (const std::optional<std::size_t> scenario = imported.scenarios.indexOf(map.scenario)) {
            editor.document().setScenario(*scenario);
        }
        if (!map.bounds.empty()) {
            editor.showWorkspace(workspace::WorkspaceId::Level);
            editor.camera().frame(map.bounds.low, map.bounds.high);
        } else if (!placed.empty()) {
            editor.showWorkspace(workspace::WorkspaceId::Level);
            editor.document().select(std::move(placed));
            editor.action(workspace::commands::viewFrame)->trigger();
        }
    }

    static MergeDialog* makeMergeDialog(workspace::Editor& editor, const ImportSource& source,
                                        const MergePreview& first) {
        const QPointer dialog(new MergeDialog(source.title, first, editor.window()));
        QObject::connect(dialog, &MergeDialog::choicesChanged, &editor, [=, &editor](const MergeChoices& choices) {
            editor.runJob(
                source.title,
                [=, before = editor.document().project()](workspace::Progress& progress) -> std::function<void()> {
                    return [dialog, preview = previewOf(source, before, choices, progress)] {
                        if (dialog) {
                            dialog->setPreview(preview);
                        }
                    };
                });
        });
        QObject::connect(dialog, &QDialog::accepted, &editor, [=, &editor] {
            const MergePreview& shown = dialog->preview();
            // An edit or a reload since the preview was made must not be lost.
            if (editor.document().project() != shown.before) {
                previewImport(editor, source, shown.choices);
            } else if (shown.imported) {
                applyImport(editor, source.title, *shown.imported);
            }
        });
        return dialog;
    }
};

} // namespace

void addTransferCommands(workspace::Editor& editor) {
    TransferCommands::addCommands(editor);
}

bool tryImportFiles(workspace::Editor& editor, const QStringList& files) {
    QStringList importable;
    std::ranges::copy_if(files, std::back_inserter(importable), exchange::isImportable);
    if (!importable.isEmpty()) {
        TransferCommands::importFrom(editor, importable);
    }
    return !importable.isEmpty();
}

bool tryImportText(workspace::Editor& editor, const QString& text) {
    const bool importable = exchange::looksImportable(io::toStd(text));
    if (importable) {
        TransferCommands::importPasted(editor, text);
    }
    return importable;
}

} // namespace tiltyard::transfer
