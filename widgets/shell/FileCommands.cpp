#include "widgets/controls/Icons.h"
#include "widgets/shell/Commands.h"
#include "widgets/shell/EditorImpl.h"
#include "widgets/shell/Preferences.h"
#include "widgets/shell/PreferencesDialog.h"
#include "widgets/shell/ProjectFiles.h"
#include "widgets/shell/Samples.h"

#include <QCoreApplication>
#include <QDir>
#include <QMenu>

namespace tiltyard::shell {
namespace {

struct FileCommands {
    Q_DECLARE_TR_FUNCTIONS(FileCommands)

public:
    static void addRecentFiles(EditorImpl& editor, ProjectFiles& files);
    static void addSamples(EditorImpl& editor, ProjectFiles& files);
};

void FileCommands::addRecentFiles(EditorImpl& editor, ProjectFiles& files) {
    QMenu* menu = editor.commands()
                      .menu(workspace::Menu::File)
                      ->addMenu(controls::icon(QStringLiteral("clock")), tr("Open Recent"));
    menu->setObjectName(QStringLiteral("recentFiles"));
    QObject::connect(menu, &QMenu::aboutToShow, &files, [menu, &files] {
        menu->clear();
        for (const QString& file : preferences::recentFiles()) {
            const QFileInfo info(file);
            const QString folder =
                menu->fontMetrics().elidedText(QDir::toNativeSeparators(info.path()), Qt::ElideMiddle, 320);
            const QString text = QString(info.completeBaseName() + u'\t' + folder).replace(u'&', QLatin1String("&&"));
            menu->addAction(text, &files, [&files, file] { files.open(file); })->setEnabled(info.exists());
        }
        const bool any = !menu->actions().isEmpty();
        menu->addSeparator();
        menu->addAction(any ? tr("Clear This List") : tr("No Recent Projects"), preferences::clearRecentFiles)
            ->setEnabled(any);
    });
}

void FileCommands::addSamples(EditorImpl& editor, ProjectFiles& files) {
    QMenu* menu = editor.commands()
                      .menu(workspace::Menu::File)
                      ->addMenu(controls::icon(QStringLiteral("scenario")), tr("Open Sample"));
    menu->setObjectName(QStringLiteral("samples"));
    menu->setToolTipsVisible(true);
    for (const Sample& sample : samples()) {
        editor.commands().add({.id = QLatin1String("sample.") + sample.id,
                               .text = sample.title,
                               .menu = workspace::Menu::File,
                               .help = sample.help,
                               .run = [&files, sample] { files.openSample(sample); }},
                              menu);
    }
}

} // namespace

void addFileCommands(EditorImpl& editor, ProjectFiles& files) {
    editor.addCommand({.id = "file.new",
                       .text = FileCommands::tr("New Project"),
                       .menu = workspace::Menu::File,
                       .icon = "new",
                       .shortcut = QKeySequence::New,
                       .run = [&files] { files.startNew(); }});
    editor.addCommand({.id = "file.open",
                       .text = FileCommands::tr("Open…"),
                       .menu = workspace::Menu::File,
                       .icon = "open",
                       .shortcut = QKeySequence::Open,
                       .run = [&files] { files.askAndOpen(); }});
    FileCommands::addRecentFiles(editor, files);
    FileCommands::addSamples(editor, files);
    editor.addCommand({.id = "file.save",
                       .text = FileCommands::tr("Save"),
                       .menu = workspace::Menu::File,
                       .icon = "save",
                       .shortcut = QKeySequence::Save,
                       .startsGroup = true,
                       .run = [&files] { files.save(); }});
    editor.addCommand({.id = "file.saveAs",
                       .text = FileCommands::tr("Save As…"),
                       .menu = workspace::Menu::File,
                       .shortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                       .help = FileCommands::tr("The paths of models and sounds are adjusted to the new folder."),
                       .run = [&files] { files.askAndSaveAs(); }});
    editor.addCommand({.id = "file.recover",
                       .text = FileCommands::tr("Recover Unsaved Work"),
                       .menu = workspace::Menu::File,
                       .help = FileCommands::tr("Looks for work left by an editor that crashed or was killed."),
                       .run = [&editor, &files] {
                           if (!files.offerLostWork()) {
                               editor.showStatus(FileCommands::tr("There is no unsaved work to recover."));
                           }
                       }});
    editor.commands().menu(workspace::Menu::File)->addSeparator();
    editor.commands().addSubmenu(workspace::Menu::Import, workspace::Menu::File);
    editor.commands().addSubmenu(workspace::Menu::Export, workspace::Menu::File);
}

void addTrailingCommands(EditorImpl& editor) {
    editor.addCommand(
        {.id = "edit.projectSettings",
         .text = FileCommands::tr("Project Settings"),
         .menu = workspace::Menu::Edit,
         .icon = "settings",
         .help = FileCommands::tr("The tick rate, the splash, flight and melee rules, and the block distance."),
         .startsGroup = true,
         .run = [&editor] { editor.document().select(Path("settings")); }});
    editor.addCommand({.id = "edit.projectNote",
                       .text = FileCommands::tr("Project Note…"),
                       .menu = workspace::Menu::Edit,
                       .icon = "note",
                       .help = FileCommands::tr("The text that the viewport shows to whoever opens the project."),
                       .run = [&editor] { editProjectNote(editor); }});
    editor
        .addCommand({.id = "edit.preferences",
                     .text = FileCommands::tr("Preferences…"),
                     .menu = workspace::Menu::Edit,
                     .help = FileCommands::tr("The editor's settings: language and theme."),
                     .run = [&editor] { showPreferences(editor); }})
        ->setMenuRole(QAction::PreferencesRole);
    editor
        .addCommand({.id = "file.quit",
                     .text = FileCommands::tr("Quit"),
                     .menu = workspace::Menu::File,
                     .shortcut = Qt::CTRL | Qt::Key_Q,
                     .startsGroup = true,
                     .run = [&editor] { editor.window()->close(); }})
        ->setMenuRole(QAction::QuitRole);
}

} // namespace tiltyard::shell
