#include "widgets/transfer/Transfer.h"

#include "core/exchange/Import.h"
#include "core/io/QtText.h"
#include "widgets/document/Document.h"
#include "widgets/transfer/ExportDialog.h"
#include "widgets/transfer/Exporting.h"
#include "widgets/transfer/MergeDialog.h"
#include "widgets/workspace/Editor.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>

#include <algorithm>

namespace tiltyard {
namespace {

class Transfer {
    Q_DECLARE_TR_FUNCTIONS(Transfer)

public:
    using Merge = std::function<Result<Imported>(const Project&)>;

    static void addCommands(Editor& editor) {
        editor.addCommand(
            {.id = "transfer.export",
             .text = tr("&Export…"),
             .menu = Menu::Export,
             .icon = "export",
             .shortcut = Qt::CTRL | Qt::Key_E,
             .help = tr("Writes the tables, volumes or weapons for an engine, a spreadsheet or the runtime."),
             .run = [&editor] { showAndDelete(new ExportDialog(editor)); }});
        editor.addCommand({.id = "transfer.exportTargets",
                           .text = tr("Export &Targets"),
                           .menu = Menu::Export,
                           .shortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                           .help = tr("Runs every export that is kept in the project."),
                           .run = [&editor] { exportTargets(editor, false); },
                           .enabled = [&editor] { return !editor.document().project().exports.empty(); }});
        editor.addCommand({.id = "transfer.import",
                           .text = tr("&Tables or T3D Volumes…"),
                           .menu = Menu::Import,
                           .icon = "import",
                           .help = tr("Merges CSV tables from a spreadsheet, or the volumes of an Unreal map."),
                           .run = [&editor] { chooseFiles(editor); }});
        editor.addCommand(
            {.id = "transfer.importClipboard",
             .text = tr("From the &Clipboard…"),
             .menu = Menu::Import,
             .help = tr("Merges cells copied with their header from a spreadsheet, or actors copied in UnrealEd."),
             .run = [&editor] { importPasted(editor, QGuiApplication::clipboard()->text()); }});
        QObject::connect(&editor, &Editor::saved, &editor, [&editor] { exportTargets(editor, true); });
    }

    static void importFrom(Editor& editor, const QStringList& files) {
        const QString title = files.size() == 1 ? tr("Import %1").arg(QFileInfo(files[0]).fileName())
                                                : tr("Import %n file(s)", nullptr, static_cast<int>(files.size()));
        preview(editor, title, [files](const Project& project) { return importFiles(project, files); });
    }

    static void importPasted(Editor& editor, const QString& text) {
        preview(editor, tr("Import from the clipboard"),
                [pasted = toStd(text)](const Project& project) { return importText(project, pasted); });
    }

private:
    static void showAndDelete(QDialog* dialog) {
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    }

    static void exportTargets(Editor& editor, bool onlyThoseOnSave) {
        std::vector<ExportTarget> targets;
        std::ranges::copy_if(editor.document().project().exports, std::back_inserter(targets),
                             [&](const ExportTarget& target) { return target.onSave || !onlyThoseOnSave; });
        const auto homeless = std::ranges::find_if_not(targets, [&editor](const ExportTarget& target) {
            return Exporting::hasFolder(target, editor.document().folder());
        });
        if (homeless != targets.end()) {
            editor.showError({{},
                              {},
                              say(TY_TEXT("Export", "The folder of the export \"%1\" starts at the project's. Save the "
                                                    "project first, or choose a folder for the export."),
                                  homeless->name)});
        } else if (!targets.empty()) {
            Exporting::run(editor, std::move(targets));
        }
    }

    static void chooseFiles(Editor& editor) {
        auto* dialog = new QFileDialog(editor.window(), tr("Import tables or volumes"), editor.document().folder(),
                                       tr("Tables and Unreal maps (%1)").arg("*." + importSuffixes().join(" *.")));
        dialog->setFileMode(QFileDialog::ExistingFiles);
        QObject::connect(dialog, &QFileDialog::filesSelected, &editor,
                         [&editor](const QStringList& files) { importFrom(editor, files); });
        showAndDelete(dialog);
    }

    static void preview(Editor& editor, const QString& title, const Merge& merge) {
        editor.runJob(title, [=, &editor, before = editor.document().project()](Progress&) -> std::function<void()> {
            const auto imported = merge(before);
            if (!imported) {
                return [&editor, error = imported.error()] { editor.showError(error); };
            }
            return [=, &editor, changes = changesBetween(before, imported->project)] {
                auto* dialog = new MergeDialog(title, changes, imported->warnings, editor.window());
                QObject::connect(dialog, &QDialog::accepted, &editor, [=, &editor] {
                    // An edit or a reload since the preview was made must not be lost.
                    if (editor.document().project() != before) {
                        preview(editor, title, merge);
                    } else {
                        editor.document().edit(title, [&](Project& project) { project = imported->project; });
                    }
                });
                showAndDelete(dialog);
            };
        });
    }
};

} // namespace

void addTransferCommands(Editor& editor) {
    Transfer::addCommands(editor);
}

bool takeTransferFiles(Editor& editor, const QStringList& files) {
    QStringList taken;
    std::ranges::copy_if(files, std::back_inserter(taken), [](const QString& file) {
        return importSuffixes().contains(QFileInfo(file).suffix(), Qt::CaseInsensitive);
    });
    if (!taken.isEmpty()) {
        Transfer::importFrom(editor, taken);
    }
    return !taken.isEmpty();
}

bool takeTransferText(Editor& editor, const QString& text) {
    const bool taken = looksImportable(toStd(text));
    if (taken) {
        Transfer::importPasted(editor, text);
    }
    return taken;
}

} // namespace tiltyard
