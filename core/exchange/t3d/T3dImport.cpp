#include "core/exchange/t3d/T3dImport.h"

#include "core/animation/ModelSet.h"
#include "core/codec/Json.h"
#include "core/exchange/Identifiers.h"
#include "core/exchange/NameIndex.h"
#include "core/exchange/UnrealSpace.h"
#include "core/exchange/t3d/ActorProperties.h"
#include "core/exchange/t3d/Brush.h"
#include "core/io/QtText.h"
#include "core/model/invariants/Invariants.h"
#include "core/solids/CollisionShape.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace tiltyard::exchange {
namespace {

/// Finds the item that an actor stands for: by its name, or by the identifier that an export made of it.
class ItemsByActor {
public:
    explicit ItemsByActor(const std::vector<std::string>& names) {
        const NameMap identifiers = identifiersFor(names);
        for (std::size_t i = 0; i < names.size(); ++i) {
            byName_.emplace(names[i], i);
            byIdentifier_.emplace(foldedName(identifiers.at(names[i])), i);
        }
    }

    std::optional<std::size_t> find(const std::string& name, bool exactly) const {
        if (byName_.contains(name)) {
            return byName_.at(name);
        }
        const auto found = byIdentifier_.find(foldedName(name));
        return exactly || found == byIdentifier_.end() ? std::nullopt : std::optional(found->second);
    }

private:
    std::map<std::string, std::size_t> byName_;
    std::map<std::string, std::size_t> byIdentifier_;
};

class MapMerge {
public:
    explicit MapMerge(const Project& project)
        : imported_{.project = project, .foundNothing = true}, units_(project.settings.unreal2UnitsPerMetre),
          volumes_(namesOf(project.volumes)), solids_(namesOf(project.solids)) {}

    Result<Imported> run(std::vector<T3dActor> actors) {
        // The default volume comes first, since the others leave out what equals it.
        std::ranges::stable_partition(actors, [](const T3dActor& actor) { return isA(actor, "DefaultPhysicsVolume"); });
        std::map<std::string, int> skipped;
        for (const T3dActor& actor : actors) {
            ActorProperties properties(actor);
            if (isA(actor, "DefaultPhysicsVolume")) {
                importDefaultVolume(actor, properties);
            } else if (isA(actor, "BlockingVolume")) {
                importShape(actor, properties, imported_.project.solids, solids_);
            } else if (isA(actor, "Volume") || isA(actor, "PhysicsVolume") || isA(actor, "WaterVolume") ||
                       isA(actor, "LavaVolume")) {
                if (Volume* volume = importShape(actor, properties, imported_.project.volumes, volumes_)) {
                    importPhysics(actor, properties, *volume);
                }
            } else if (io::toQt(actor.className).endsWith("Volume", Qt::CaseInsensitive)) {
                warn(actor, say(TY_TEXT("T3d", "Skipped %1: the defaults of its class, %2, are not known."), actor.name,
                                actor.className));
            } else {
                ++skipped[actor.className.empty() ? "?" : actor.className];
            }
            if (properties.error) {
                return *properties.error;
            }
        }
        for (const auto& [className, count] : skipped) {
            imported_.warnings.push_back(
                {{},
                 {},
                 say(TY_PLURAL("T3d", "Skipped %n actor(s) of class %1, which is not a volume.").of(count),
                     className)});
        }
        return std::move(imported_);
    }

private:
    static bool isA(const T3dActor& actor, std::string_view className) {
        return equalsIgnoreCase(actor.className, className);
    }

    void warn(const T3dActor& actor, Message cause) {
        imported_.warnings.push_back({{}, t3dLocation(actor.line), std::move(cause)});
    }

    Vec3 inMetres(const Vec3& unreal) const { return swapYZ(unreal) / units_; }

    DefaultVolume physicsIn(ActorProperties& properties, double fluidFriction) const {
        return {codec::roundToMillionth(inMetres(properties.vector("gravity", {0, 0, -950}))),
                properties.number("groundfriction", 8), properties.number("fluidfriction", fluidFriction),
                codec::roundToMillionth(properties.number("terminalvelocity", 2500) / units_)};
    }

    /// A value that is out of range fails the import, with the line of its actor.
    static void checkRanges(const T3dActor& actor, ActorProperties& properties, const ConstValueRef& record) {
        if (const auto problems = valuesOutOfRange(record); !problems.empty() && !properties.error) {

            properties.error = {
                {},
                say(TY_TEXT("T3d", "%1 (%2, %3)"), t3dLocation(actor.line), actor.name, problems[0].path.key(0)),
                problems[0].message};
        }
    }

    void importDefaultVolume(const T3dActor& actor, ActorProperties& properties) {
        DefaultVolume physics = physicsIn(properties, 0.3);
        physics.unknown = imported_.project.defaultVolume.unknown;
        imported_.project.defaultVolume = physics;
        imported_.foundNothing = false;
        checkRanges(actor, properties, ConstValueRef(physics));
    }

    BrushPolygons worldBrush(const T3dActor& actor, ActorProperties& properties) const {
        const Vec3 location = properties.vector("location", Vec3(0));
        const Vec3 pivot = properties.vector("prepivot", Vec3(0));
        const Vec3 mainScale = properties.scale("mainscale");
        const Vec3 postScale = properties.scale("postscale");
        const Quat rotation = properties.rotation();
        BrushPolygons brush = actor.polygons;
        for (std::vector<Vec3>& polygon : brush) {
            for (Vec3& corner : polygon) {
                corner = inMetres(location + postScale * (rotation * (mainScale * (corner - pivot))));
            }
            std::ranges::reverse(polygon);
        }
        return brush;
    }

    /// The item of the actor's name, added if need be, with the actor's shape. Null if the actor was skipped.
    template <class Item>
    Item* importShape(const T3dActor& actor, ActorProperties& properties, Items<Item>& items,
                      const ItemsByActor& known) {
        const BrushPolygons brush = worldBrush(actor, properties);
        const auto shape = shapeOfBrush(brush);
        if (!shape) {
            warn(actor, say(TY_TEXT("T3d", "Skipped %1: it has no brush that encloses any space."), actor.name));
            return nullptr;
        }
        if (properties.sheared("mainscale") || properties.sheared("postscale")) {
            warn(actor,
                 say(TY_TEXT("T3d", "The sheer of %1 was left out. Transform the brush permanently in UnrealEd."),
                     actor.name));
        }
        checkRanges(actor, properties, ConstValueRef(Solid{actor.name, shape->shape, shape->position}));
        imported_.foundNothing = false;
        const std::string name = unusedName(actor);
        const auto index = known.find(name, actor.originalName.has_value());
        Item& item = index ? items.edit(*index) : items.add(Item{name});
        // A sphere that is reimported as its own tessellation stays a sphere.
        if (!index || !sameBrush(brush, brushOf(solids::CollisionShape(item.shape, item.scale, {}),
                                                solids::restTransformOf(item)))) {
            item.shape = shape->shape;
            item.position = shape->position;
            item.rotation = shape->rotation;
            item.scale = Vec3(1);
        }
        return &item;
    }

    std::string unusedName(const T3dActor& actor) {
        std::string wanted = actor.originalName.value_or(actor.name);
        wanted = wanted.empty() ? actor.className : wanted;
        std::string name = wanted;
        while (!used_.insert(name).second) {
            name = wanted + '_' + std::to_string(++repeats_[wanted] + 1);
        }
        if (name != wanted) {
            warn(actor, say(TY_TEXT("T3d", "An earlier actor is named %1 too, so this one is %2."), wanted, name));
        }
        return name;
    }

    void importPhysics(const T3dActor& actor, ActorProperties& properties, Volume& volume) const {
        const bool lava = isA(actor, "LavaVolume");
        const bool water = isA(actor, "WaterVolume");
        volume.physics = !isA(actor, "Volume");
        if (volume.physics) {
            volume.priority = properties.integer("priority");
            volume.water = properties.flag("bwatervolume", water);
            volume.current = codec::roundToMillionth(inMetres(properties.vector("zonevelocity", Vec3(0))));
            volume.damagePerSecond =
                properties.flag("bpaincausing", lava) ? properties.number("damagepersec", lava ? 40 : 0) : 0;
            volume.clearsPickups = properties.flag("bnoinventory", lava);
            volume.movesProjectiles = properties.flag("bmoveprojectiles", false);

            // What the volume has already, by its own value or by default, is not written again.
            const DefaultVolume has = physicsOf(volume, imported_.project.defaultVolume);
            const DefaultVolume wanted = physicsIn(properties, lava ? 4 : water ? 2.4 : 0.3);
            const auto change = [](auto& field, const auto& from, const auto& to) {
                field = codec::roundToMillionth(from) == codec::roundToMillionth(to) ? field : to;
            };
            change(volume.gravity, has.gravity, wanted.gravity);
            change(volume.groundFriction, has.groundFriction, wanted.groundFriction);
            change(volume.fluidFriction, has.fluidFriction, wanted.fluidFriction);
            change(volume.terminalVelocity, has.terminalVelocity, wanted.terminalVelocity);
        }
        std::string location = properties.text("locationname", lava ? "in lava" : water ? "under water" : "");
        location = equalsIgnoreCase(location, "unspecified") ? "" : location;
        if (quotedOnOneLine(location) != quotedOnOneLine(locationNameOf(volume))) {
            volume.locationName = location;
        }
        volume.locationPriority = properties.integer("locationpriority");
        checkRanges(actor, properties, ConstValueRef(volume));
    }

    Imported imported_;
    double units_;
    ItemsByActor volumes_;
    ItemsByActor solids_;
    std::set<std::string> used_;
    std::map<std::string, int> repeats_;
};

} // namespace

Result<Imported> importT3d(const Project& project, std::string_view text) {
    auto actors = parseT3d(text);
    if (!actors) {
        return actors.error();
    }
    if (actors->empty()) {
        return Error{
            {}, {}, say(TY_TEXT("T3d", "There is no \"Begin Actor\" in it. Export or copy actors from UnrealEd."))};
    }
    if (const auto problems = valuesOutOfRange(ConstValueRef(project.settings)); !problems.empty()) {
        return Error{{}, say(Text{"", "%1"}, problems[0].path.text()), problems[0].message};
    }
    return MapMerge(project).run(std::move(*actors));
}

bool looksLikeT3d(std::string_view text) {
    static const QRegularExpression start(R"(\A(\s|;[^\r\n]*+)*+begin\s+(map|actor)\b)",
                                          QRegularExpression::CaseInsensitiveOption);
    return start.match(io::toQt(text.substr(0, 4096))).hasMatch();
}

} // namespace tiltyard::exchange
