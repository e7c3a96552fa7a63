#include "core/exchange/t3d/T3dImport.h"

#include "core/animation/ModelSet.h"
#include "core/codec/Json.h"
#include "core/exchange/Identifiers.h"
#include "core/exchange/NameIndex.h"
#include "core/exchange/t3d/Brush.h"
#include "core/exchange/t3d/MapGeometry.h"
#include "core/exchange/t3d/PlayerStarts.h"
#include "core/exchange/t3d/SkippedActors.h"
#include "core/exchange/t3d/UnrealVolumes.h"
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

/// Whether a blocking volume stops players, and not only such things as vehicles or ragdolls.
bool blocksPlayers(const T3dActor& actor, ActorProperties& properties) {
    const auto namesPawns = [](std::string_view line) {
        return t3dKeyOf(line) == "blockedclasses" && io::toQt(line).contains("Pawn", Qt::CaseInsensitive);
    };
    return properties.flag("bblockactors", true) &&
           (!properties.flag("bclassblocker", false) || std::ranges::any_of(actor.lines, namesPawns));
}

/// The properties that the volume's fields stand for, in lower case.
std::set<std::string> modelledKeysOf(const Volume& volume, ActorProperties& properties) {
    std::set<std::string> keys{"locationname", "locationpriority"};
    if (volume.physics) {
        keys.insert({"priority", "bwatervolume", "gravity", "groundfriction", "fluidfriction", "terminalvelocity",
                     "zonevelocity", "bpaincausing", "bnoinventory", "bmoveprojectiles"});
        // The damage of a volume that a trigger switches on has to go back out.
        if (volume.damagePerSecond != 0 || properties.number("damagepersec", 0) == 0) {
            keys.insert("damagepersec");
        }
    }
    return keys;
}

class MapMerge {
public:
    MapMerge(const Project& project, std::span<const T3dActor> actors, const ImportOptions& options)
        : imported_{.project = project, .foundNothing = true, .map = MapSummary()}, actors_(actors), options_(options),
          space_(actors, project.settings.unreal2UnitsPerMetre), volumes_(namesOf(project.volumes)),
          solids_(namesOf(project.solids)) {}

    Result<Imported> run() {
        for (const T3dActor& actor : actors_) {
            ActorProperties properties(actor);
            importActor(actor, properties);
            if (properties.error) {
                return *properties.error;
            }
        }
        describeVolumes();
        describeSkipped(skipped_, options_.geometry, imported_);
        if (options_.geometry) {
            if (const Status built = importBrushes(actors_, space_, options_, imported_); !built) {
                return built.error();
            }
            if (const Status placed = importPlayerStarts(actors_, space_, imported_); !placed) {
                return placed.error();
            }
        }
        return std::move(imported_);
    }

private:
    void importActor(const T3dActor& actor, ActorProperties& properties) {
        const bool isGeometry = isCsgBrush(actor) || isPlayerStart(actor);
        imported_.map->hasGeometry = imported_.map->hasGeometry || isGeometry;
        if (actor.isA("DefaultPhysicsVolume")) {
            importDefaultVolume(properties);
        } else if (actor.isA("BlockingVolume") && (!options_.geometry || blocksPlayers(actor, properties))) {
            importBlockingVolume(actor, properties);
        } else if (actor.isA("Volume") || isKnownPhysicsClass(actor.className) ||
                   (options_.geometry && actor.classEndsWith("Volume"))) {
            importVolume(actor, properties);
        } else if (actor.classEndsWith("Volume")) {
            warn(actor, say(TY_TEXT("T3d", "Skipped %1: the defaults of its class, %2, are not known."), actor.name,
                            actor.className));
        } else if (!(isGeometry && options_.geometry)) {
            skipped_.push_back(&actor);
        }
    }

    void importBlockingVolume(const T3dActor& actor, ActorProperties& properties) {
        if (Solid* solid = importShape(actor, properties, imported_.project.solids, solids_)) {
            solid->collisionOnly = true;
            solid->unrealProperties = linesWithout(actor.lines, {});
            ++blockingVolumes_;
        }
    }

    void importVolume(const T3dActor& actor, ActorProperties& properties) {
        const std::size_t earlier = imported_.project.volumes.size();
        Volume* volume = importShape(actor, properties, imported_.project.volumes, volumes_);
        if (!volume) {
            return;
        }
        const bool known = actor.isA("Volume") || isKnownPhysicsClass(actor.className);
        const bool isNew = imported_.project.volumes.size() > earlier;
        // An export writes all the physics of a volume of another class, if the designer has given it any.
        const bool keepsPhysics = !known && !isNew && volume->physics && actor.properties.contains("gravity");
        volume->physics = isKnownPhysicsClass(actor.className) || keepsPhysics;
        importPhysics(actor, properties, *volume);
        if (isNew || !actor.isA(exportedClassOf(*volume))) {
            volume->unrealClass = actor.className;
        }
        volume->unrealProperties = linesWithout(actor.lines, modelledKeysOf(*volume, properties));
        merged_.push_back(volume);
        if (!known && !keepsPhysics) {
            ++withoutEffect_[actor.className];
        }
    }

    void describeVolumes() {
        MapSummary& summary = *imported_.map;
        if (!merged_.empty()) {
            summary.add(MapRemark::Kind::Imported, say(TY_PLURAL("T3d", "%n volume(s).").of(merged_.size())));
        }
        if (blockingVolumes_ > 0) {
            summary.add(
                MapRemark::Kind::Imported,
                say(TY_PLURAL("T3d", "%n blocking volume(s), solid but drawn see-through.").of(blockingVolumes_)));
        }
        for (const auto& [className, count] : withoutEffect_) {
            summary.add(MapRemark::Kind::Note,
                        say(TY_PLURAL("T3d", "What a %1 does is not simulated, so %n volume(s) of that class came "
                                             "without physics. An export gives every property back.")
                                .of(count),
                            className));
        }
        for (Message& difference : physicsDifferences(merged_, imported_.project.defaultVolume)) {
            summary.add(MapRemark::Kind::Minor, std::move(difference));
        }
    }

    void warn(const T3dActor& actor, Message cause) {
        imported_.warnings.push_back({{}, t3dLocation(actor.line), std::move(cause)});
    }

    DefaultVolume physicsIn(ActorProperties& properties, double fluidFriction) const {
        return {codec::roundToMillionth(space_.inMetres(properties.vector("gravity", {0, 0, -950}))),
                properties.number("groundfriction", 8), properties.number("fluidfriction", fluidFriction),
                codec::roundToMillionth(properties.number("terminalvelocity", 2500) / space_.unitsPerMetre())};
    }

    void importDefaultVolume(ActorProperties& properties) {
        DefaultVolume physics = physicsIn(properties, 0.3);
        physics.unknown = imported_.project.defaultVolume.unknown;
        imported_.project.defaultVolume = physics;
        imported_.map->add(MapRemark::Kind::Note,
                           say(TY_TEXT("T3d", "The project takes the map's friction and its gravity of %1 m/s²."),
                               glm::length(physics.gravity)));
        imported_.foundNothing = false;
        properties.checkRanges(ConstValueRef(physics));
    }

    /// The item of the actor's name, added if need be, with the actor's shape. Null if the actor was skipped.
    template <class Item>
    Item* importShape(const T3dActor& actor, ActorProperties& properties, Items<Item>& items,
                      const ItemsByActor& known) {
        const BrushPolygons brush = space_.brushOf(actor, properties);
        const auto shape = shapeOfBrush(brush);
        if (!shape) {
            warn(actor, say(TY_TEXT("T3d", "Skipped %1: it has no brush that encloses any space."), actor.name));
            return nullptr;
        }
        if (space_.losesSheer(properties)) {
            warn(actor, lostSheerWarning(actor));
        } else if (space_.ignoresScale(properties)) {
            warn(actor, say(TY_TEXT("T3d", "The MainScale or PostScale of %1 is ignored, as in UT2004."), actor.name));
        }
        properties.checkRanges(ConstValueRef(Solid{actor.name, shape->shape, shape->position}));
        imported_.foundNothing = false;
        const std::string name = unusedName(actor, known);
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

    std::string unusedName(const T3dActor& actor, const ItemsByActor& list) {
        std::string wanted = actor.originalName.value_or(actor.name);
        wanted = wanted.empty() ? actor.className : wanted;
        std::string name = wanted;
        while (!used_.emplace(&list, name).second) {
            name = wanted + '_' + std::to_string(++repeats_[wanted] + 1);
        }
        if (name != wanted) {
            warn(actor, say(TY_TEXT("T3d", "An earlier actor is named %1 too, so this one is %2."), wanted, name));
        }
        return name;
    }

    void importPhysics(const T3dActor& actor, ActorProperties& properties, Volume& volume) const {
        const bool lava = actor.isA("LavaVolume");
        const bool water = actor.isA("WaterVolume");
        if (volume.physics) {
            volume.priority = properties.integer("priority");
            volume.water = properties.flag("bwatervolume", water);
            volume.current = codec::roundToMillionth(space_.inMetres(properties.vector("zonevelocity", Vec3(0))));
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
        properties.checkRanges(ConstValueRef(volume));
    }

    Imported imported_;
    std::span<const T3dActor> actors_;
    const ImportOptions& options_;
    MapSpace space_;
    ItemsByActor volumes_;
    ItemsByActor solids_;
    std::vector<const T3dActor*> skipped_;
    std::vector<const Volume*> merged_;
    std::map<std::string, int> withoutEffect_; ///< How many volumes there are of each class that is not simulated.
    int blockingVolumes_ = 0;
    std::set<std::pair<const ItemsByActor*, std::string>> used_;
    std::map<std::string, int> repeats_;
};

} // namespace

Result<Imported> importT3d(const Project& project, std::string_view text, const ImportOptions& options) {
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
    // The default volume comes first, since the others leave out what equals it.
    std::ranges::stable_partition(*actors, [](const T3dActor& actor) { return actor.isA("DefaultPhysicsVolume"); });
    return MapMerge(project, *actors, options).run();
}

bool looksLikeT3d(std::string_view text) {
    static const QRegularExpression start(R"(\A(\s|(;|//)[^\r\n]*+)*+begin\s+(map|actor)\b)",
                                          QRegularExpression::CaseInsensitiveOption);
    return start.match(io::toQt(text.substr(0, 4096))).hasMatch();
}

} // namespace tiltyard::exchange
