#include "widgets/controls/Icons.h"
#include "widgets/shell/Commands.h"
#include "widgets/shell/Desk.h"
#include "widgets/shell/Preferences.h"
#include "widgets/shell/PreferencesDialog.h"
#include "widgets/shell/ProjectFiles.h"
#include "widgets/shell/Samples.h"

#include <QCoreApplication>
#include <QDir>
#include <QMenu>

namespace tiltyard {
namespace {

struct FileCommands {
    Q_DECLARE_TR_FUNCTIONS(FileCommands)

public:
    static void addRecentFiles(Desk& desk, ProjectFiles& files);
    static void addSamples(Desk& desk, ProjectFiles& files);
};

void FileCommands::addRecentFiles(Desk& desk, ProjectFiles& files) {
    QMenu* menu = desk.commands().menu(Menu::File)->addMenu(icon(QStringLiteral("clock")), tr("Open Recent"));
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
        menu->addAction(any ? tr("Clear This List") : tr("No Recent Projects"), preferences::forgetRecentFiles)
            ->setEnabled(any);
    });
}

void FileCommands::addSamples(Desk& desk, ProjectFiles& files) {
    QMenu* menu = desk.commands().menu(Menu::File)->addMenu(icon(QStringLiteral("scenario")), tr("Open Sample"));
    menu->setObjectName(QStringLiteral("samples"));
    menu->setToolTipsVisible(true);
    for (const Sample& sample : samples()) {
        desk.commands().add({.id = QLatin1String("sample.") + sample.id,
                             .text = sample.title,
                             .menu = Menu::File,
                             .help = sample.help,
                             .run = [&files, sample] { files.openSample(sample); }},
                            menu);
    }
}

} // namespace

void addFileCommands(Desk& desk, ProjectFiles& files) {
    desk.addCommand({.id = "file.new",
                     .text = FileCommands::tr("New Project"),
                     .menu = Menu::File,
                     .icon = "new",
                     .shortcut = QKeySequence::New,
                     .run = [&files] { files.startNew(); }});
    desk.addCommand({.id = "file.open",
                     .text = FileCommands::tr("Open…"),
                     .menu = Menu::File,
                     .icon = "open",
                     .shortcut = QKeySequence::Open,
                     .run = [&files] { files.askAndOpen(); }});
    FileCommands::addRecentFiles(desk, files);
    FileCommands::addSamples(desk, files);
    desk.addCommand({.id = "file.save",
                     .text = FileCommands::tr("Save"),
                     .menu = Menu::File,
                     .icon = "save",
                     .shortcut = QKeySequence::Save,
                     .startsGroup = true,
                     .run = [&files] { files.save(); }});
    desk.addCommand({.id = "file.saveAs",
                     .text = FileCommands::tr("Save As…"),
                     .menu = Menu::File,
                     .shortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                     .help = FileCommands::tr("The paths of models and sounds are adjusted to the new folder."),
                     .run = [&files] { files.askAndSaveAs(); }});
    desk.addCommand({.id = "file.recover",
                     .text = FileCommands::tr("Recover Unsaved Work"),
                     .menu = Menu::File,
                     .help = FileCommands::tr("Looks for work left by an editor that crashed or was killed."),
                     .run = [&desk, &files] {
                         if (!files.offerLostWork()) {
                             desk.announce(FileCommands::tr("There is no unsaved work to recover."));
                         }
                     }});
    desk.commands().menu(Menu::File)->addSeparator();
    desk.commands().place(Menu::Import, Menu::File);
    desk.commands().place(Menu::Export, Menu::File);
}

void addClosingCommands(Desk& desk) {
    desk.addCommand(
        {.id = "edit.projectSettings",
         .text = FileCommands::tr("Project Settings"),
         .menu = Menu::Edit,
         .icon = "settings",
         .help = FileCommands::tr("The tick rate, the splash, flight and melee rules, and the block distance."),
         .startsGroup = true,
         .run = [&desk] { desk.document().select(Path("settings")); }});
    desk.addCommand({.id = "edit.projectNote",
                     .text = FileCommands::tr("Project Note…"),
                     .menu = Menu::Edit,
                     .icon = "note",
                     .help = FileCommands::tr("The text that the viewport shows to whoever opens the project."),
                     .run = [&desk] { editProjectNote(desk); }});
    desk.addCommand({.id = "edit.preferences",
                     .text = FileCommands::tr("Preferences…"),
                     .menu = Menu::Edit,
                     .help = FileCommands::tr("The editor's settings: language and theme."),
                     .run = [&desk] { showPreferences(desk); }})
        ->setMenuRole(QAction::PreferencesRole);
    desk.addCommand({.id = "file.quit",
                     .text = FileCommands::tr("Quit"),
                     .menu = Menu::File,
                     .shortcut = Qt::CTRL | Qt::Key_Q,
                     .startsGroup = true,
                     .run = [&desk] { desk.window()->close(); }})
        ->setMenuRole(QAction::QuitRole);
}

} // namespace tiltyard
