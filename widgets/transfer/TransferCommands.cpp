#include "widgets/transfer/TransferCommands.h"

#include "core/exchange/Import.h"
#include "core/io/QtText.h"
#include "widgets/document/Document.h"
#include "widgets/transfer/ExportDialog.h"
#include "widgets/transfer/ExportRunner.h"
#include "widgets/transfer/MergeDialog.h"
#include "widgets/workspace/Editor.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>

#include <algorithm>

namespace tiltyard::transfer {
namespace {

class TransferCommands {
    Q_DECLARE_TR_FUNCTIONS(TransferCommands)

public:
    using Merge = std::function<Result<exchange::Imported>(const Project&)>;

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
                           .text = tr("&Tables or T3D Volumes…"),
                           .menu = workspace::Menu::Import,
                           .icon = "import",
                           .help = tr("Merges CSV tables from a spreadsheet, or the volumes of an Unreal map."),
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
        previewImport(editor, title, [files](const Project& project) { return exchange::importFiles(project, files); });
    }

    static void importPasted(workspace::Editor& editor, const QString& text) {
        previewImport(editor, tr("Import from the clipboard"), [pasted = io::toStd(text)](const Project& project) {
            return exchange::importText(project, pasted);
        });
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
            new QFileDialog(editor.window(), tr("Import tables or volumes"), editor.document().folder(),
                            tr("Tables and Unreal maps (%1)").arg("*." + exchange::importSuffixes().join(" *.")));
        dialog->setFileMode(QFileDialog::ExistingFiles);
        QObject::connect(dialog, &QFileDialog::filesSelected, &editor,
                         [&editor](const QStringList& files) { importFrom(editor, files); });
        openAndDeleteOnClose(dialog);
    }

    static void previewImport(workspace::Editor& editor, const QString& title, const Merge& merge) {
        editor.runJob(
            title, [=, &editor, before = editor.document().project()](workspace::Progress&) -> std::function<void()> {
                const auto imported = merge(before);
                if (!imported) {
                    return [&editor, error = imported.error()] { editor.showError(error); };
                }
                return [=, &editor, changes = exchange::changesBetween(before, imported->project)] {
                    auto* dialog = new MergeDialog(title, changes, imported->warnings, editor.window());
                    QObject::connect(dialog, &QDialog::accepted, &editor, [=, &editor] {
                        // An edit or a reload since the preview was made must not be lost.
                        if (editor.document().project() != before) {
                            previewImport(editor, title, merge);
                        } else {
                            editor.document().edit(title, [&](Project& project) { project = imported->project; });
                        }
                    });
                    openAndDeleteOnClose(dialog);
                };
            });
    }
};

} // namespace

void addTransferCommands(workspace::Editor& editor) {
    TransferCommands::addCommands(editor);
}

bool tryImportFiles(workspace::Editor& editor, const QStringList& files) {
    QStringList importable;
    std::ranges::copy_if(files, std::back_inserter(importable), [](const QString& file) {
        return exchange::importSuffixes().contains(QFileInfo(file).suffix(), Qt::CaseInsensitive);
    });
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
