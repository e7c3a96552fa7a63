#include "widgets/attacks/posing/PosePanel.h"

#include "core/io/QtText.h"
#include "core/model/Cells.h"
#include "core/posing/KeyEdits.h"
#include "widgets/attacks/AttacksViewModel.h"
#include "widgets/attacks/CellEdits.h"
#include "widgets/attacks/posing/KeyTimeline.h"
#include "widgets/attacks/posing/PoseViewModel.h"
#include "widgets/controls/ActionButton.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/EmptyState.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/Picker.h"
#include "widgets/document/Document.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace tiltyard::attacks {

PosePanel::PosePanel(PoseViewModel& viewModel, const PoseActions& actions, QWidget* parent)
    : QStackedWidget(parent), viewModel_(viewModel) {
    setObjectName("attacks.pose");
    auto* start = new controls::EmptyState(
        "pose", tr("Make a move from a few key poses, or change the poses of the one that is playing."));
    for (QAction* action : {actions.newMove, actions.newMoveFromFrame, actions.editAsKeys}) {
        start->addButton(action);
    }
    addWidget(start);

    auto* work = new QWidget;
    auto* layout = new QVBoxLayout(work);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(makeMoveBar(actions));
    layout->addLayout(makeKeyBar(actions));
    auto* timeline = new KeyTimeline(viewModel, actions);
    layout->addWidget(timeline, 1);
    QLabel* help = controls::plainLabel(tr("Click the ruler to choose a moment, then drag the dots in the viewport. "
                                           "Drag a key to retime it, with Shift to take the later keys along."),
                                        controls::WidgetStyle::Muted);
    help->setWordWrap(true);
    help->setContentsMargins(8, 6, 8, 4);
    layout->addWidget(help);
    addWidget(work);

    connect(&viewModel, &PoseViewModel::changed, this, &PosePanel::refresh);
    connect(&viewModel, &PoseViewModel::playheadChanged, this, &PosePanel::refreshEasing);
}

QLayout* PosePanel::makeMoveBar(const PoseActions& actions) {
    title_ = new controls::ElidedLabel;
    title_->setObjectName("attacks.pose.title");
    character_ = new controls::Picker;
    character_->setObjectName("attacks.pose.character");
    character_->setAccessibleName(tr("The character that is posed"));
    character_->setToolTip(tr("Who is posed. The keys are the same for every character."));
    character_->setMinimumWidth(110);
    connect(character_, &QComboBox::activated, this, [this] {
        AttacksViewModel& attacks = viewModel_.attacks();
        attacks.setLoadout(
            {io::toStd(character_->currentData().toString()), attacks.loadout().weapon, attacks.loadout().offhand});
    });

    suggest_ = controls::iconButton("fix", tr("Suggest the window again, and have it follow the keys"));
    suggest_->setObjectName("attacks.pose.suggest");
    connect(suggest_, &QToolButton::clicked, this, &PosePanel::suggestWindow);

    auto* put = new QToolButton;
    put->setObjectName("attacks.pose.put");
    put->setText(tr("Put in Cell"));
    put->setIcon(controls::icon("attacks"));
    put->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    put->setAutoRaise(true);
    put->setPopupMode(QToolButton::InstantPopup);
    auto* cells = new QMenu(put);
    put->setMenu(cells);
    connect(cells, &QMenu::aboutToShow, this, [this, cells] { fillCellMenu(*cells); });

    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 4, 6, 2);
    row->setSpacing(5);
    row->addWidget(title_, 1);
    row->addWidget(controls::plainLabel(tr("Tried by"), controls::WidgetStyle::Muted));
    row->addWidget(character_);
    row->addWidget(put);
    row->addWidget(controls::toolButtonFor(actions.newMove, Qt::ToolButtonTextBesideIcon));
    return row;
}

QLayout* PosePanel::makeKeyBar(const PoseActions& actions) {
    easing_ = new controls::Picker;
    easing_->setObjectName("attacks.pose.easing");
    easing_->setAccessibleName(tr("Easing"));
    easing_->setToolTip(tr("How the motion goes from this key to the next."));
    easing_->setMinimumWidth(100);
    easing_->setMaximumWidth(180);
    for (const Easing easing : allValues<Easing>()) {
        easing_->addItem(io::translated(labelOf(easing)));
    }
    connect(easing_, &QComboBox::activated, this, [this](int index) {
        if (const std::optional<std::size_t> key = easedKey()) {
            viewModel_.edit(tr("Set easing"),
                            [&](KeyedClip& clip) { clip.keys[*key].easing = static_cast<Easing>(index); });
        }
    });

    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 0, 6, 3);
    row->setSpacing(2);
    const auto addGroup = [row](std::initializer_list<QAction*> group) {
        for (QAction* action : group) {
            row->addWidget(controls::toolButtonFor(action));
        }
        row->addSpacing(12);
    };
    addGroup({actions.previousKey, actions.addKey, actions.nextKey, actions.deleteKey});
    addGroup({actions.copyPose, actions.pastePose, actions.mirrorPose});
    addGroup({actions.twoHanded, actions.alignEdge});
    row->addWidget(controls::plainLabel(tr("Easing"), controls::WidgetStyle::Muted));
    row->addSpacing(3);
    row->addWidget(easing_, 1);
    row->addStretch();
    row->addWidget(suggest_);
    row->addWidget(controls::toolButtonFor(actions.onionSkins));
    return row;
}

void PosePanel::showEvent(QShowEvent* /*event*/) {
    emit visibilityChanged();
}

void PosePanel::hideEvent(QHideEvent* /*event*/) {
    emit visibilityChanged();
}

void PosePanel::refresh() {
    const KeyedClip* clip = viewModel_.clip();
    setCurrentIndex(clip ? 1 : 0);
    if (clip == nullptr) {
        return;
    }
    const AttacksViewModel& attacks = viewModel_.attacks();
    title_->setText(tr("%1 · %n key(s)", nullptr, static_cast<int>(clip->keys.size())).arg(io::toQt(clip->name)));
    suggest_->setEnabled(attacks.movePath().has_value());
    refreshEasing();
    if (viewModel_.dragging()) {
        return;
    }
    const document::Document& document = attacks.document();
    character_->clear();
    if (!document.project().characters.find("mannequin") || attacks.loadout().character.empty()) {
        character_->addItem(tr("mannequin"), QString());
    }
    for (const Character& character : document.project().characters) {
        if (Rig(character, document.models()).playsKeyedClips()) {
            character_->addItem(io::toQt(character.name), io::toQt(character.name));
        }
    }
    character_->setCurrentIndex(character_->findData(io::toQt(attacks.loadout().character)));
}

std::optional<std::size_t> PosePanel::easedKey() const {
    const KeyedClip* clip = viewModel_.clip();
    if (clip == nullptr || !posing::keyAfter(*clip, viewModel_.playhead())) {
        return std::nullopt;
    }
    const std::optional<std::size_t> key = viewModel_.keyAtPlayhead();
    return key ? key : posing::keyBefore(*clip, viewModel_.playhead());
}

void PosePanel::refreshEasing() {
    const std::optional<std::size_t> key = easedKey();
    easing_->setEnabled(key.has_value());
    easing_->setCurrentIndex(key ? static_cast<int>(viewModel_.clip()->keys[*key].easing) : 0);
}

void PosePanel::fillCellMenu(QMenu& menu) {
    qDeleteAll(menu.findChildren<QMenu*>());
    menu.clear();
    AttacksViewModel& attacks = viewModel_.attacks();
    if (attacks.table() == nullptr) {
        menu.addAction(tr("Add a table first, on the Table tab"))->setEnabled(false);
        return;
    }
    const auto escaped = [](const std::string& name) { return io::toQt(name).replace(u'&', "&&"); };
    const MoveRef move = attacks.movePath() ? MoveRef{MoveRef::Source::Move, attacks.attack()->name}
                                            : MoveRef{MoveRef::Source::Clip, viewModel_.playedClip()};
    for (const Stance& stance : attacks.document().project().stances) {
        QMenu* row = menu.addMenu(escaped(stance.name));
        for (const Movement movement : basicMovements) {
            const GridCell cell{stance.name, movement};
            const std::string present = resolveCell(*attacks.table(), attacks.slice(), cell).name;
            row->addAction(io::translated(labelOf(movement)) + u'\t' + escaped(present), this, [this, cell, move] {
                AttacksViewModel& shown = viewModel_.attacks();
                CellEdits(shown).assign({cell}, {move});
                emit statusChanged(
                    tr("%1 now plays %2.")
                        .arg(io::translated(describePattern(cellOf(shown.slice(), cell), RuleKind::Attack)),
                             io::toQt(move.name)));
            });
        }
    }
}

void PosePanel::suggestWindow() {
    document::Document& document = viewModel_.attacks().document();
    if (const std::optional<Path> path = viewModel_.attacks().movePath()) {
        document.edit(tr("Suggest window"), [&](Project& project) {
            std::vector<HitWindow> windows =
                authoring::suggestKeyedWindows(project, document.models(), project.attacks[path->index(1)]);
            project.attacks.edit(path->index(1)).windows = std::move(windows);
        });
    }
}

} // namespace tiltyard::attacks
