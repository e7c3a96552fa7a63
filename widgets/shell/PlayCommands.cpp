#include "core/io/QtText.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/Numbers.h"
#include "widgets/controls/Picker.h"
#include "widgets/shell/Commands.h"
#include "widgets/shell/EditorImpl.h"
#include "widgets/shell/Preferences.h"
#include "widgets/shell/WindowLayout.h"
#include "widgets/workspace/Workspace.h"

#include <QCoreApplication>
#include <QLocale>
#include <QToolBar>

#include <algorithm>

namespace tiltyard::shell {
namespace {

constexpr std::array playSpeeds{0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0};

struct PlayCommands {
    Q_DECLARE_TR_FUNCTIONS(PlayCommands)

public:
    static void addTransport(EditorImpl& editor);
    static void addClock(EditorImpl& editor);
    static void addSpeed(EditorImpl& editor);
    static void addScenarios(EditorImpl& editor);
};

int nearestPlaySpeed(double speed) {
    const auto distance = [speed](double other) { return std::abs(std::log(other / speed)); };
    return static_cast<int>(std::ranges::min_element(playSpeeds, {}, distance) - playSpeeds.begin());
}

void PlayCommands::addTransport(EditorImpl& editor) {
    scene::Preview& preview = editor.preview();
    QAction* play = editor.addCommand({.id = "play.play",
                                       .text = tr("Play or Pause"),
                                       .menu = workspace::Menu::Playtest,
                                       .icon = "play",
                                       .shortcut = Qt::Key_Space,
                                       .help = tr("Edits show while it plays, and playing never changes the project."),
                                       .run =
                                           [&editor, &preview] {
                                               editor.selectEvent(nullptr);
                                               preview.setPlaying(!preview.playing());
                                           },
                                       .checked = [&preview] { return preview.playing(); }});
    QObject::connect(play, &QAction::toggled, play, [play](bool playing) {
        play->setIcon(controls::icon(QLatin1String(playing ? "pause" : "play")));
    });
    QAction* restart = editor.addCommand({.id = "play.restart",
                                          .text = tr("Restart"),
                                          .menu = workspace::Menu::Playtest,
                                          .icon = "restart",
                                          .shortcut = Qt::SHIFT | Qt::Key_Space,
                                          .help = tr("Goes back to the start, with the current values."),
                                          .run = [&editor, &preview] {
                                              editor.selectEvent(nullptr);
                                              preview.restart();
                                          }});
    QAction* back = editor.addCommand({.id = "play.stepBack",
                                       .text = tr("Step Back"),
                                       .menu = workspace::Menu::Playtest,
                                       .icon = "step-back",
                                       .shortcut = Qt::Key_Comma,
                                       .help = tr("Pauses one tick earlier."),
                                       .run = [&preview] { preview.requestStep(-1); }});
    QAction* step = editor.addCommand({.id = "play.step",
                                       .text = tr("Step Forward"),
                                       .menu = workspace::Menu::Playtest,
                                       .icon = "step",
                                       .shortcut = Qt::Key_Period,
                                       .help = tr("Pauses one tick later."),
                                       .run = [&preview] { preview.requestStep(1); }});
    QAction* loop = editor.addCommand({.id = "play.loop",
                                       .text = tr("Loop"),
                                       .menu = workspace::Menu::Playtest,
                                       .icon = "loop",
                                       .help = tr("Starts again at the end of the scenario."),
                                       .run = [&preview] { preview.setLooping(!preview.looping()); },
                                       .checked = [&preview] { return preview.looping(); }});
    const QString soundKey = QStringLiteral("sound");
    QObject::connect(&preview, &scene::Preview::soundFailed, &editor, &EditorImpl::showError, Qt::QueuedConnection);
    preview.setAudible(preferences::flag(soundKey, false));
    QAction* sound = editor.addCommand({.id = "play.sound",
                                        .text = tr("Sound"),
                                        .menu = workspace::Menu::Playtest,
                                        .icon = "sound",
                                        .help = tr("Plays footsteps, splashes, hits and blocks."),
                                        .run =
                                            [&preview, soundKey] {
                                                preview.setAudible(!preview.audible());
                                                preferences::setFlag(soundKey, preview.audible());
                                            },
                                        .checked = [&preview] { return preview.audible(); }});
    QToolBar& bar = editor.layout().playBar();
    bar.addActions({restart, back, play, step});
    addClock(editor);
    bar.addActions({loop, sound});
}

void PlayCommands::addClock(EditorImpl& editor) {
    QLabel* clock = controls::plainLabel({}, controls::WidgetStyle::Muted);
    clock->setObjectName(QStringLiteral("clock"));
    clock->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    clock->setContentsMargins(0, 0, 8, 0);
    // A fixed size keeps each new time from laying the window out again.
    clock->setFixedSize(clock->fontMetrics().horizontalAdvance(QStringLiteral("000.00 s")) + 10, 24);
    editor.layout().playBar().addWidget(clock);
    const auto show = [clock, &editor] {
        const QString own = editor.workspace() ? editor.workspace()->clockText() : QString();
        clock->setText(own.isEmpty() ? tr("%1 s").arg(QLocale().toString(editor.preview().time(), 'f', 2)) : own);
    };
    QObject::connect(&editor.preview(), &scene::Preview::changed, clock, show);
    QObject::connect(&editor, &EditorImpl::workspaceChanged, clock, show);
    show();
}

void PlayCommands::addSpeed(EditorImpl& editor) {
    scene::Preview& preview = editor.preview();
    auto* speeds = new QComboBox;
    speeds->setObjectName(QStringLiteral("speed"));
    speeds->setAccessibleName(tr("Speed"));
    speeds->setToolTip(tr("Speed"));
    speeds->setFocusPolicy(Qt::TabFocus);
    for (const double speed : playSpeeds) {
        speeds->addItem(controls::numberText(speed) + u'\u00d7');
    }
    const auto choose = [&preview](int index) {
        preview.setSpeed(
            playSpeeds[static_cast<std::size_t>(std::clamp(index, 0, static_cast<int>(playSpeeds.size()) - 1))]);
    };
    const auto show = [speeds, &preview] { speeds->setCurrentIndex(nearestPlaySpeed(preview.speed())); };
    QObject::connect(speeds, &QComboBox::activated, &editor, choose);
    QObject::connect(&preview, &scene::Preview::stateChanged, speeds, show);
    show();
    editor.layout().playBar().addWidget(speeds);
    editor.addCommand({.id = "play.slower",
                       .text = tr("Slower"),
                       .menu = workspace::Menu::Playtest,
                       .shortcut = Qt::CTRL | Qt::Key_Comma,
                       .startsGroup = true,
                       .run = [choose, &preview] { choose(nearestPlaySpeed(preview.speed()) - 1); }});
    editor.addCommand({.id = "play.faster",
                       .text = tr("Faster"),
                       .menu = workspace::Menu::Playtest,
                       .shortcut = Qt::CTRL | Qt::Key_Period,
                       .run = [choose, &preview] { choose(nearestPlaySpeed(preview.speed()) + 1); }});
}

void PlayCommands::addScenarios(EditorImpl& editor) {
    document::Document& document = editor.document();
    auto* scenarios = new controls::Picker;
    scenarios->setObjectName(QStringLiteral("scenario"));
    scenarios->setAccessibleName(tr("Scenario"));
    scenarios->setToolTip(tr("The scenario that is shown and played"));
    scenarios->setPlaceholderText(tr("No scenario"));
    scenarios->setFocusPolicy(Qt::TabFocus);
    scenarios->setFixedWidth(190);
    const auto show = [scenarios, &document] {
        scenarios->clear();
        for (const Scenario& scenario : document.project().scenarios) {
            scenarios->addItem(controls::icon(QStringLiteral("scenario"), &controls::Theme::mutedText),
                               io::toQt(scenario.name));
        }
        scenarios->setCurrentIndex(static_cast<int>(document.scenarioIndex()));
        scenarios->setEnabled(scenarios->count() > 0);
    };
    QObject::connect(&document, &document::Document::committed, scenarios, show);
    QObject::connect(&document, &document::Document::scenarioChanged, scenarios, show);
    QObject::connect(scenarios, &QComboBox::activated, &editor,
                     [&document](int index) { document.setScenario(static_cast<std::size_t>(index)); });
    editor.layout().playBar().addWidget(scenarios);
    editor.addCommand({.id = "play.nextScenario",
                       .text = tr("Next Scenario"),
                       .menu = workspace::Menu::Playtest,
                       .icon = "scenario",
                       .run =
                           [&document] {
                               document.setScenario((document.scenarioIndex() + 1) %
                                                    document.project().scenarios.size());
                           },
                       .enabled = [&document] { return document.project().scenarios.size() > 1; }});
}

} // namespace

void addPlayCommands(EditorImpl& editor) {
    PlayCommands::addTransport(editor);
    PlayCommands::addSpeed(editor);
    PlayCommands::addScenarios(editor);
}

} // namespace tiltyard::shell
