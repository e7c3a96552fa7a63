#pragma once

#include "core/geometry/Math.h"
#include "core/model/Combat.h"
#include "core/model/tables/Loadout.h"

#include <QColor>
#include <QLineF>
#include <QPolygonF>
#include <QRectF>

#include <map>
#include <set>

class QPainter;

namespace tiltyard::attacks {

class AttacksViewModel;

/// A move seen from behind the fighter's right shoulder, in body heights from its middle.
struct MoveThumbnail {
    std::vector<QLineF> body;
    QPointF head;
    std::vector<QLineF> blade;  ///< Through the strike, in order. A guard has one.
    std::set<WindowKind> marks; ///< Its windows that no blade shows. A strike among them is a hitbox.
};

/// The grid's thumbnails, each cached until its move or the loadout changes.
class MoveThumbnails {
public:
    explicit MoveThumbnails(const AttacksViewModel& viewModel) : viewModel_(viewModel) {}

    /// The thumbnail of the named attack or guard. Null if there is no such move, or the character lacks its clip.
    const MoveThumbnail* find(const std::string& name);

private:
    template <class Move>
    using Cache = std::map<std::string, std::pair<Move, std::optional<MoveThumbnail>>>;

    const AttacksViewModel& viewModel_;
    int loadoutRevision_ = -1;
    Cache<Attack> attacks_;
    Cache<Guard> guards_;
};

/// Uncached. Empty if the character lacks the attack's clip.
std::optional<MoveThumbnail> attackThumbnail(const ResolvedLoadout& loadout, const Attack& attack);

void paintThumbnail(QPainter& painter, const QRectF& area, const MoveThumbnail& thumbnail, const QColor& tint,
                    const QColor& bodyTint);

} // namespace tiltyard::attacks
