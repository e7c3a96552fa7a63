#include "widgets/shell/Cutaway.h"

#include "core/authoring/level/Floors.h"
#include "core/sim/World.h"
#include "core/sim/WorldDef.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/NumberEdit.h"
#include "widgets/shell/EditorImpl.h"
#include "widgets/shell/Framing.h"
#include "widgets/shell/Notices.h"
#include "widgets/shell/WindowLayout.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Workspace.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSlider>
#include <QToolBar>

#include <algorithm>
#include <cmath>

namespace tiltyard::shell {
namespace {

constexpr double cutStepsPerMetre = 20;

/// Metres. A standing body is whole under a cut this far above its floor.
constexpr double cutAboveFloor = 2.5;

/// Metres. Faces lie at round heights, and one that lay exactly in the cut would flicker.
constexpr double cutMargin = 0.002;

int cutStepsOf(double height) {
    return qRound(std::clamp(height, -1e6, 1e6) * cutStepsPerMetre);
}

} // namespace

Cutaway::Cutaway(EditorImpl& editor) : QObject(&editor), editor_(editor) {
    addCommands();
    makeBar();
    const document::Document* document = &editor.document();
    connect(&editor, &EditorImpl::workspaceChanged, this, &Cutaway::refresh);
    connect(&editor.driver(), &ViewportDriver::captureChanged, this, &Cutaway::refresh);
    connect(&editor.preview(), &scene::Preview::changed, this, &Cutaway::refresh);
    connect(document, &document::Document::selectionChanged, this, &Cutaway::refresh);
    connect(document, &document::Document::committed, this, [this] {
        refresh();
        if (editor_.document().project().solids.size() != surveyedSolids_) {
            offerIfRoofed();
        }
    });
    connect(document, &document::Document::modelsChanged, this, &Cutaway::offerIfRoofed);
    connect(document, &document::Document::replaced, this, [this] {
        on_ = offered_ = false;
        height_.reset();
        surveyedSolids_ = 0;
        editor_.layout().notices().dismiss(workspace::commands::viewCutaway);
    });
}

void Cutaway::addCommands() {
    const auto inLevel = [this] { return showsLevel(); };
    editor_.layout().viewBar().addAction(
        editor_.addCommand({.id = workspace::commands::viewCutaway,
                            .text = tr("Cutaway"),
                            .menu = workspace::Menu::View,
                            .icon = "cutaway",
                            .shortcut = Qt::SHIFT | Qt::Key_C,
                            .help = tr("Takes off the roof: what is above a height is neither drawn nor picked."),
                            .startsGroup = true,
                            .run = [this] { toggle(); },
                            .enabled = inLevel,
                            .checked = [this] { return on_; }}));
    const auto addStep = [this](const char* id, const QString& text, Qt::Key key, double metres) {
        editor_.addCommand({.id = id,
                            .text = text,
                            .menu = workspace::Menu::View,
                            .shortcut = key,
                            .run = [this, metres] { fixAt(height_.value_or(0) + metres); },
                            .enabled = [this] { return on_ && showsLevel(); }});
    };
    addStep("view.raiseCutaway", tr("Raise the Cutaway"), Qt::Key_BracketRight, 0.5);
    addStep("view.lowerCutaway", tr("Lower the Cutaway"), Qt::Key_BracketLeft, -0.5);
    const auto addMode = [&](scene::ViewMode mode, workspace::Command command) {
        command.menu = workspace::Menu::View;
        command.enabled = inLevel;
        command.checked = [this, mode] { return mode_ == mode; };
        command.run = [this, mode] {
            mode_ = mode_ == mode ? scene::ViewMode::Shaded : mode;
            refresh();
        };
        editor_.addCommand(std::move(command));
    };
    addMode(scene::ViewMode::XRay,
            {.id = "view.xRay",
             .text = tr("X-Ray"),
             .shortcut = Qt::ALT | Qt::Key_Z,
             .help = tr("Draws solids see-through. The pointer reaches the floor behind a wall.")});
    addMode(scene::ViewMode::Wireframe,
            {.id = "view.wireframe",
             .text = tr("Wireframe"),
             .shortcut = Qt::SHIFT | Qt::Key_Z,
             .help = tr("Draws solids as outlines. The pointer reaches the floor behind a wall.")});
}

void Cutaway::makeBar() {
    slider_ = new QSlider(Qt::Horizontal);
    slider_->setObjectName(QStringLiteral("cutawaySlider"));
    slider_->setAccessibleName(tr("Height of the cutaway"));
    slider_->setSingleStep(cutStepsOf(0.1));
    slider_->setPageStep(cutStepsOf(1));
    connect(slider_, &QSlider::valueChanged, this, [this](int steps) { fixAt(steps / cutStepsPerMetre); });

    number_ = new controls::NumberEdit;
    number_->setObjectName(QStringLiteral("cutawayHeight"));
    number_->setAccessibleName(slider_->accessibleName());
    number_->setUnit(Unit::Metres);
    number_->setMaximumWidth(90);
    for (const auto signal : {&controls::NumberEdit::edited, &controls::NumberEdit::dragged}) {
        connect(number_, signal, this, &Cutaway::fixAt);
    }

    followChoice_ = new QComboBox;
    followChoice_->setObjectName(QStringLiteral("cutawayFollows"));
    followChoice_->setAccessibleName(tr("What the cutaway follows"));
    followChoice_->addItems({tr("Fixed height"), tr("Follow the selection"), tr("Follow the player")});
    connect(followChoice_, &QComboBox::activated, this, [this](int index) { setFollow(static_cast<Follow>(index)); });

    bar_ = new QWidget;
    bar_->setObjectName(QStringLiteral("cutawayBar"));
    auto* row = new QHBoxLayout(bar_);
    row->setContentsMargins(8, 2, 6, 4);
    row->addWidget(controls::plainLabel(tr("Cutaway"), controls::WidgetStyle::Muted));
    row->addWidget(slider_, 1);
    row->addWidget(number_);
    row->addWidget(followChoice_);
    editor_.layout().addAboveViews(bar_);
    bar_->hide();
}

bool Cutaway::showsLevel() const {
    const workspace::Workspace* current = editor_.workspace();
    return current != nullptr &&
           (current->id() == workspace::WorkspaceId::Level || current->id() == workspace::WorkspaceId::Playtest);
}

void Cutaway::toggle() {
    on_ = !on_;
    editor_.layout().notices().dismiss(workspace::commands::viewCutaway);
    if (!height_) {
        height_ = startingHeight();
    }
    refresh();
}

void Cutaway::fixAt(double height) {
    height_ = height;
    setFollow(Follow::Nothing);
}

void Cutaway::setFollow(Follow follow) {
    follow_ = follow;
    followChoice_->setCurrentIndex(static_cast<int>(follow));
    refresh();
}

void Cutaway::refresh() {
    const bool playing = editor_.driver().captured();
    const bool cuts = on_ && showsLevel() && (!playing || follow_ == Follow::Player);
    // A cut that followed a drag would take the floor from under the pointer.
    if (cuts && follow_ != Follow::Nothing && !editor_.document().inTransaction()) {
        const std::optional<double> wanted = follow_ == Follow::Player ? heightOverPlayer() : heightOverSelection();
        height_ = wanted ? cutStepsOf(*wanted) / cutStepsPerMetre : height_;
    }
    editor_.preview().setLevelView(
        {cuts ? std::optional(*height_ + cutMargin) : std::nullopt, showsLevel() ? mode_ : scene::ViewMode::Shaded});
    bar_->setVisible(cuts && !playing);
    if (cuts && !slider_->isSliderDown()) {
        Bounds range = editor_.preview().worldDef().solids().bounds();
        range.include(worldUp * *height_);
        const QSignalBlocker blocker(slider_);
        slider_->setRange(cutStepsOf(range.low.y), cutStepsOf(range.high.y));
        slider_->setValue(cutStepsOf(*height_));
    }
    if (cuts && number_->value() != *height_) {
        number_->setValue(*height_);
    }
}

void Cutaway::offerIfRoofed() {
    constexpr double minRoofedShare = 0.6;
    surveyedSolids_ = editor_.document().project().solids.size();
    if (on_ || offered_ || !showsLevel() ||
        authoring::surveyFloors(editor_.preview().worldDef().solids()).roofedShare < minRoofedShare) {
        return;
    }
    offered_ = true;
    height_.reset();
    editor_.offerCommand(tr("This level has a roof. Cut it away to see and work inside."), tr("Cutaway"),
                         workspace::commands::viewCutaway);
}

double Cutaway::startingHeight() const {
    const solids::SolidSet& solids = editor_.preview().worldDef().solids();
    const std::optional<Vec3> floor = authoring::surveyFloors(solids).mainFloor;
    const double otherwise = solids.bounds().empty() ? cutAboveFloor : solids.bounds().centre().y;
    return cutStepsOf(floor ? heightOverFloorAt(*floor + worldUp) : otherwise) / cutStepsPerMetre;
}

/// Measured from the floor, so that the cut holds still through a jump.
double Cutaway::heightOverFloorAt(const Vec3& point) const {
    const solids::SolidSet& solids = editor_.preview().worldDef().solids();
    const double time = editor_.preview().time();
    const auto floor = solids.raycast({point, point - worldUp * cutAboveFloor}, time);
    const double wanted = (floor ? floor->point.y : point.y - 1) + cutAboveFloor;
    return authoring::heightUnderCeiling(solids, point, wanted, time);
}

std::optional<double> Cutaway::heightOverSelection() const {
    constexpr double tallestPiece = 8;
    const document::Selection& selection = editor_.document().selection();
    const auto isIn = [&selection](std::string_view list) {
        return std::ranges::any_of(selection,
                                   [list](const Path& path) { return path.hasIndex(1) && path.key(0) == list; });
    };
    if (!isIn("solids") && !isIn("volumes") && !isIn("movers") && !isIn("fluidSurfaces") && !isIn("scenarios")) {
        return std::nullopt;
    }
    const Bounds bounds = boundsToFrame(editor_);
    // A mesh of many storeys does not tell which of them is meant.
    if (bounds.empty() || (!isIn("volumes") && bounds.size().y > tallestPiece)) {
        return std::nullopt;
    }
    if (isIn("scenarios")) {
        return heightOverFloorAt(bounds.centre());
    }
    const bool solid = isIn("solids");
    const double base = solid && bounds.size().y < 1.5 ? bounds.high.y : bounds.low.y;
    const Vec3 from(bounds.centre().x, solid ? base + 1.5 : bounds.centre().y, bounds.centre().z);
    const double wanted = std::max(base + cutAboveFloor, solid ? base : bounds.high.y + 0.5);
    return authoring::heightUnderCeiling(editor_.preview().worldDef().solids(), from, wanted, editor_.preview().time());
}

std::optional<double> Cutaway::heightOverPlayer() const {
    if (editor_.driver().captured()) {
        return heightOverFloorAt(editor_.camera().viewpoint().target);
    }
    const sim::Body* chosen = nullptr;
    for (const sim::Body& body : editor_.preview().world().bodies) {
        if (body.present() && body.kind == ActorKind::Fighter && (chosen == nullptr || body.actor().player)) {
            chosen = &body;
        }
    }
    return chosen != nullptr ? std::optional(heightOverFloorAt(chosen->centre())) : std::nullopt;
}

} // namespace tiltyard::shell
