#pragma once

#include "core/model/Path.h"
#include "core/previews/MovePreview.h"

#include <QObject>

#include <functional>

namespace tiltyard::document {
class Document;
} // namespace tiltyard::document

namespace tiltyard::scene {
class Preview;
} // namespace tiltyard::scene

namespace tiltyard::attacks {

/// View model of the Attacks workspace: a table, a loadout, and the cell, move or clip that the viewport plays. It
/// tracks the document's selection and edits, and the panels observe it.
class AttacksViewModel : public QObject {
    Q_OBJECT

public:
    AttacksViewModel(document::Document& document, scene::Preview& preview, QObject* parent = nullptr);

    document::Document& document() const { return document_; }
    scene::Preview& preview() const { return preview_; }

    /// It updates only while active, so that edits in other workspaces cost it nothing.
    void activate();
    void deactivate();
    bool active() const { return active_; }

    /// Null if the project has none.
    const AttackTable* table() const;
    std::size_t tableIndex() const { return tableIndex_; }

    const Loadout& loadout() const { return request_.loadout; }
    void setLoadout(const Loadout& newLoadout);
    const ResolvedLoadout& resolvedLoadout() const { return *resolvedLoadout_; }

    /// Incremented whenever the resolved loadout changes.
    int loadoutRevision() const { return loadoutRevision_; }

    const TableSlice& slice() const { return slice_; }
    void setSlice(const TableSlice& newSlice);
    RuleKind kind() const { return slice_.kind; }

    const GridCell& currentCell() const { return currentCell_; }

    /// Shows the attacks or the guards on the ground, with the same button.
    void setKind(RuleKind newKind);

    /// The grid's columns are the first so many movements.
    std::size_t movementCount() const;
    bool showsDiagonals() const { return showsDiagonals_; }
    void setShowsDiagonals(bool shown);

    /// Until one is chosen, the opponent attacks a move that only defends, and is a dummy for any other.
    const previews::OpponentAction& opponent() const { return request_.opponent; }
    bool isOpponentChosen() const { return chosenOpponent_.has_value(); }
    void setOpponent(const std::optional<previews::OpponentAction>& action);
    const previews::OpponentBody& opponentBody() const { return request_.opponentBody; }
    void setOpponentBody(const previews::OpponentBody& body);

    /// Each plays from the start, and selects in the document what the inspector should show.
    void playCell(const GridCell& gridCell);
    void playMove(const std::string& name);
    void playClip(const std::string& clip);

    /// What is played, or null. For a clip it is the move that would be made of it.
    const Attack* attack() const;
    const Guard* guard() const;

    /// That move's path in the project. Empty for a clip.
    std::optional<Path> movePath() const;

    /// The clip that is being previewed, or empty.
    const std::string& clip() const { return clip_; }

    /// The clip time that the viewport shows. Before and after the move, it is the move's first or last.
    double clipTime() const;

    /// Pauses where the move shows this clip time.
    void scrubTo(double clipTime);

    /// Asked whenever the preview is made. What it returns is played in place of the single move.
    using PreviewOverride = std::function<std::optional<previews::MovePreview>(const previews::MovePreviewRequest&)>;
    void setPreviewOverride(PreviewOverride make) { previewOverride_ = std::move(make); }

    /// Makes the preview of the single move, in place of `previews::makeMovePreview`.
    using PreviewMaker =
        std::function<previews::MovePreview(const Project&, const ModelSet&, const previews::MovePreviewRequest&)>;
    void setPreviewMaker(PreviewMaker make);

signals:
    void changed();

private:
    void syncToSelection();
    void syncTable();
    void syncLoadout();
    void syncOpponent(const Project& project);
    TableSlice sliceFor(RuleKind newKind) const;

    /// Changes to a character that has the clip, if the present one lacks it.
    void chooseCharacterWith(const std::string& clip);

    /// Plays an attack that has the clip, or else the clip itself.
    void playKeyedClip(const std::string& clip);

    void rebuildPreview();
    void refreshPreview();
    void playFromStart();
    melee::AttackTiming timing() const;

    document::Document& document_;
    scene::Preview& preview_;
    PreviewOverride previewOverride_;
    PreviewMaker previewMaker_ = previews::makeMovePreview;
    bool active_ = false;

    std::size_t tableIndex_ = 0;
    TableSlice slice_{RuleKind::Attack, MovementMode::Ground};
    GridCell currentCell_;
    std::optional<std::string> move_; ///< Played instead of the current cell's move.
    std::string clip_;
    std::optional<Loadout> chosenLoadout_;
    std::optional<previews::OpponentAction> chosenOpponent_;
    bool showsDiagonals_ = false;

    previews::MovePreviewRequest request_;
    previews::MovePreview movePreview_;
    std::optional<ResolvedLoadout> resolvedLoadout_;
    int loadoutRevision_ = 0;
    Project loadoutProject_; ///< What the loadout was resolved from.
    ModelSet loadoutModels_;
};

} // namespace tiltyard::attacks
