#pragma once

#include "core/analysis/attacks/Drill.h"
#include "core/model/Path.h"

#include <QObject>

namespace tiltyard {

class Document;
class Preview;

/// What the Attacks workspace is about: a table, who wields it, and the cell, move or clip that the viewport plays.
/// It follows the document's selection and edits, and its panels follow it.
class Practice : public QObject {
    Q_OBJECT

public:
    Practice(Document& document, Preview& preview, QObject* parent = nullptr);

    Document& document() const { return document_; }
    Preview& preview() const { return preview_; }

    /// It works only between these two, so that edits in other workspaces cost it nothing.
    void begin();
    void end();

    /// Null if the project has none.
    const Table* table() const;
    std::size_t tableIndex() const { return tableIndex_; }

    const Wielder& wielder() const { return plan_.wielder; }
    void setWielder(const Wielder& wielder);
    const Kit& kit() const { return *kit_; }

    /// Rises whenever the kit is another.
    int kitRevision() const { return kitRevision_; }

    const Page& page() const { return page_; }
    void setPage(const Page& page);
    RuleKind kind() const { return page_.kind; }

    const Square& square() const { return square_; }
    const std::string& against() const { return plan_.against; }
    void setAgainst(const std::string& move);

    /// Each plays from the start, and selects in the document what the inspector should show.
    void trySquare(const Square& square);
    void tryMove(const std::string& name);
    void tryClip(const std::string& clip);

    /// What is played, or null. For a clip it is the move that would be made of it.
    const Attack* attack() const;
    const Guard* guard() const;

    /// Where that move is in the project. Nothing for a clip.
    std::optional<Path> movePath() const;

    /// The clip that is being tried, or empty.
    const std::string& clip() const { return clip_; }

    /// The clip time that the viewport shows, while the move lasts.
    std::optional<double> clipTime() const;

    /// Pauses where the move shows this clip time.
    void scrubTo(double clipTime);

signals:
    void changed();

private:
    void followSelection();
    void followTable();
    void followWielder();
    void plan();
    void replan();
    void playFromStart();
    Timing timing() const;

    Document& document_;
    Preview& preview_;
    bool active_ = false;

    std::size_t tableIndex_ = 0;
    Page page_{RuleKind::Attack, Physics::Ground};
    Square square_;
    std::optional<std::string> move_; ///< Played in place of the square's.
    std::string clip_;
    std::optional<Wielder> chosenWielder_;
    std::optional<std::string> chosenOpponent_;

    DrillPlan plan_;
    Drill drill_;
    std::optional<Kit> kit_;
    int kitRevision_ = 0;
    Project kitProject_; ///< What the kit was made from.
    ModelSet kitModels_;
};

} // namespace tiltyard
