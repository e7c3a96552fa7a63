#include "core/io/QtText.h"
#include "core/sim/Stage.h"
#include "core/solids/SolidSet.h"
#include "core/volumes/VolumeSet.h"
#include "widgets/scene/Colors.h"
#include "widgets/scene/Drawing.h"
#include "widgets/scene/LevelFacets.h"

#include <QCoreApplication>

#include <algorithm>
#include <set>

namespace tiltyard {
namespace {

/// A level with more things than this has no outlines, arrows or labels, but for those that are selected.
constexpr std::size_t mostDetailed = 300;
constexpr std::size_t mostEdges = 1500;

class LevelArtist {
    Q_DECLARE_TR_FUNCTIONS(LevelArtist)

public:
    LevelArtist(Picture& picture, const Moment& moment, const Overlays& overlays, std::span<const Path> selection)
        : picture_(picture), inks_(picture.inks), moment_(moment), stage_(moment.stage), overlays_(overlays) {
        for (const Path& path : selection) {
            if (path.hasIndex(1)) {
                selected_.emplace(path.key(0), path.index(1));
            }
        }
    }

    void drawSolids() {
        const std::span<const PlacedSolid> solids = stage_.solids().solids();
        for (std::size_t i = 0; i < solids.size(); ++i) {
            if (!solids[i].solid->hidden) {
                drawSolid(solids[i], selected_.contains({"solids", i}), solids.size() <= mostDetailed);
            }
        }
    }

    void drawVolumes() {
        const std::span<const PlacedVolume> volumes = stage_.volumes().all();
        for (const PlacedVolume& volume : volumes) {
            const bool selected = selected_.contains({"volumes", volume.index});
            if (!volume.volume->hidden) {
                drawVolume(volume, selected, selected || volumes.size() <= mostDetailed);
            }
        }
    }

    void drawFluidSurfaces() {
        for (const FluidSurface& surface : stage_.project().fluidSurfaces) {
            if (!surface.hidden) {
                const Mat4 transform =
                    stretched({surface.position, yawRotation(surface.yaw)}, {surface.size.x, 1, surface.size.y});
                picture_.scene.pieces.push_back({unitSquare(), transform, faded(inks_.water, 0.5), Finish::Water});
                picture_.scene.outline(*unitSquare(), transform, faded(inks_.water, 0.8), 1.2);
            }
        }
    }

    void drawMoverPaths() {
        const Movers& movers = stage_.solids().movers();
        for (const Mover& mover : stage_.project().movers) {
            if (mover.hidden) {
                continue;
            }
            const Transform carrier = movers.transformAt(movers.find(mover.mover), moment_.time);
            std::vector<MoverKey> keys = mover.keys;
            std::ranges::stable_sort(keys, {}, &MoverKey::at);
            Vec3 before = carrier * (mover.position + (keys.empty() || keys[0].at > 0 ? Vec3(0) : keys[0].offset));
            for (const MoverKey& key : keys) {
                const Vec3 next = carrier * (mover.position + key.offset);
                picture_.overlay.dashes(std::exchange(before, next), next, faded(inks_.faint, 0.7), 1.3);
                picture_.overlay.dot(next, inks_.faint, 7, Glyph::Diamond);
            }
        }
    }

private:
    void drawSolid(const PlacedSolid& placed, bool selected, bool outlined) {
        const Solid& solid = *placed.solid;
        const Transform place = stage_.solids().placeAt(placed, moment_.time);
        if (const auto* file = std::get_if<ModelShape>(&solid.shape)) {
            if (const SharedModel model = stage_.models().find(file->source)) {
                picture_.models.push_back({.model = model,
                                           .transform = stretched(place, solid.scale),
                                           .glow = selected ? faded(inks_.selection, 0.18) : QColor()});
            } else if (stage_.models().errorOf(file->source)) {
                picture_.scene.wireBox(place, Vec3(1), inks_.danger);
                picture_.labels.push_back({place.position, tr("%1: no model").arg(toQt(solid.name)), inks_.danger});
            }
            return;
        }
        const bool glass = solid.surface == Surface::Glass;
        Piece piece = moment_.facets.pieceOf(stage_, solid, placed.form, place);
        const QColor color = colorOf(solid.surface.value_or(Surface::Default), inks_);
        piece.color = faded(selected ? mixed(color, inks_.selection, 0.14) : color, glass ? 0.1 : 1);
        const bool round = piece.facets == unitSphere() || piece.facets == unitCylinder();
        piece.finish = glass ? Finish::Glass : round ? Finish::Lit : Finish::Tiled;
        if (outlined && !round && piece.facets->edges.size() <= mostEdges) {
            const QColor edge = inks_.dark || glass ? color.lighter(135) : color.darker(150);
            picture_.scene.outline(*piece.facets, piece.transform, faded(edge, 0.9), 1.3);
        }
        picture_.scene.pieces.push_back(std::move(piece));
    }

    void drawVolume(const PlacedVolume& placed, bool selected, bool detailed) {
        const Volume& volume = *placed.volume;
        const QColor color = colorOf(volume, placed.index, inks_);
        const bool liquid = volume.water && volume.physics;
        if (liquid) {
            const bool lava = volume.damagePerSecond > 0;
            Piece surface = moment_.facets.liquidOf(stage_, placed, moment_.time);
            surface.color = faded(color, lava ? 0.92 : 0.38);
            surface.finish = lava ? Finish::Lava : Finish::Water;
            picture_.scene.pieces.push_back(std::move(surface));
        }
        if (!overlays_.shows(Overlay::Volumes) && !selected) {
            return;
        }
        Piece piece = moment_.facets.pieceOf(stage_, placed, moment_.time);
        if (detailed && piece.facets->edges.size() <= mostEdges) {
            const std::size_t first = picture_.scene.strokes.size();
            picture_.scene.outline(*piece.facets, piece.transform, faded(color, 0.9), selected ? 2.2 : 1.4);
            for (Stroke& stroke : std::span(picture_.scene.strokes).subspan(first)) {
                stroke.dashed = !volume.physics;
            }
            if (selected) {
                picture_.overlay.outline(*piece.facets, piece.transform, faded(color, 0.35), 1.2);
            }
        }
        if (!liquid && (volume.physics || selected)) {
            piece.color = faded(color, selected ? 0.14 : 0.07);
            piece.finish = Finish::Glass;
            picture_.scene.pieces.push_back(std::move(piece));
        }
        if (detailed && !placed.form->empty()) {
            drawFlow(placed, color);
            drawLabel(placed, color);
        }
    }

    /// Arrows that drift with a volume's current, and one for a gravity of its own.
    void drawFlow(const PlacedVolume& placed, const QColor& color) {
        const VolumeSet& volumes = stage_.volumes();
        const Bounds bounds = volumes.boundsOf(placed, moment_.time);
        const Vec3 size = bounds.size();
        const double length = std::clamp(std::min(size.x, size.z) * 0.3, 0.1, 0.9);
        const QColor ink = mixed(color, inks_.text, 0.4);
        if (placed.volume->physics && placed.volume->current != Vec3(0)) {
            const Vec3 way = directionOr(placed.volume->current, worldUp) * length;
            for (int i = 0; i < 12; ++i) {
                const Vec3 share = Vec3(0.755, 0.57, 0.317) * (i + 0.5) + placed.volume->current * moment_.time / size;
                const Vec3 point = bounds.low + glm::fract(share) * size;
                if (volumes.winnerAt(point, moment_.time) == &placed) {
                    picture_.scene.arrow(point - way / 2.0, point + way / 2.0, ink, 1.6);
                }
            }
        }
        const Vec3& gravity = placed.physics.gravity;
        if (placed.volume->physics && gravity != stage_.project().defaultVolume.gravity) {
            const Vec3 pull = gravity / std::max(glm::length(gravity), 9.81) * std::min(size.y * 0.6, 2.0);
            picture_.scene.arrow(bounds.centre() - pull / 2.0, bounds.centre() + pull / 2.0, ink, 2.5);
        }
    }

    void drawLabel(const PlacedVolume& placed, const QColor& color) {
        if (!overlays_.shows(Overlay::VolumeLabels)) {
            return;
        }
        // A label stands at the left of the top, clear of the bodies and the volumes in the middle.
        const Bounds own = placed.form->bounds();
        const Transform place = stage_.volumes().placeOf(placed, moment_.time);
        const Vec3 left = glm::conjugate(place.rotation) * -picture_.camera.right();
        const Shape& shape = placed.volume->shape;
        const Vec3 aside = std::holds_alternative<BoxShape>(shape)        ? glm::sign(left) * 0.42
                           : std::holds_alternative<CylinderShape>(shape) ? left * 0.6
                                                                          : Vec3(0);
        const Vec3 inward(aside.x, 0.5, aside.z);
        const QString name = toQt(placed.name());
        const QString text = placed.volume->physics
                                 ? tr("%1 · priority %2").arg(name, QString::number(placed.volume->priority))
                                 : tr("%1 · name only").arg(name);
        picture_.labels.push_back({place * (own.centre() + own.size() * inward), text, mixed(color, inks_.text, 0.35)});
    }

    Picture& picture_;
    const Inks& inks_;
    const Moment& moment_;
    const Stage& stage_;
    const Overlays& overlays_;
    std::set<std::pair<std::string_view, std::size_t>> selected_;
};

} // namespace

void drawLevel(Picture& picture, const Moment& moment, const Overlays& overlays, std::span<const Path> selection) {
    picture.time = moment.time;
    picture.shadows = overlays.shows(Overlay::Shadows);
    LevelArtist artist(picture, moment, overlays, selection);
    artist.drawSolids();
    artist.drawVolumes();
    artist.drawFluidSurfaces();
    if (overlays.shows(Overlay::MoverPaths)) {
        artist.drawMoverPaths();
    }
    moment.facets.sweep();
}

} // namespace tiltyard
