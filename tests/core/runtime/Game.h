#pragma once

#include "core/io/ModelLibrary.h"
#include "core/retarget/BakedProject.h"
#include "core/runtime/Bundle.h"
#include "core/runtime/tiltyard.h"

#include <QtGlobal>

#include <memory>
#include <vector>

// What a game's own wrapper of the C interface would have. A call that must work aborts if it fails.
namespace tiltyard::test {

using BundlePointer = std::shared_ptr<TiltyardBundle>;

inline TiltyardError lastError;

inline void must(TiltyardStatus status) {
    if (status != TILTYARD_OK) {
        qFatal("%s", lastError.message);
    }
}

inline BundlePointer loadedBundle(const std::string& bytes) {
    TiltyardBundle* bundle = nullptr;
    must(tiltyard_bundle_load(bytes.data(), bytes.size(), &bundle, &lastError));
    return {bundle, tiltyard_bundle_free};
}

inline BundlePointer bundleFrom(const Project& project, const ModelSet& models) {
    return loadedBundle(runtime::writeBundle(project, models));
}

inline BundlePointer bundleFrom(const Project& project) {
    const retarget::BakedProject baked = retarget::bakeFittedClips(project, io::loadModels(project));
    return bundleFrom(baked.project, baked.models);
}

/// What `call(items, capacity, count, error)` lists.
template <class Struct, class Call>
std::vector<Struct> listOf(const Call& call) {
    std::size_t count = 0;
    must(call(static_cast<Struct*>(nullptr), std::size_t{0}, &count, &lastError));
    std::vector<Struct> items(count, Struct{sizeof(Struct)});
    must(call(items.data(), items.size(), &count, &lastError));
    return items;
}

class Game {
public:
    explicit Game(TiltyardWorld* world) : world_(world, tiltyard_world_free) {}

    static Game empty(const BundlePointer& bundle) {
        TiltyardWorld* world = nullptr;
        must(tiltyard_world_create_empty(bundle.get(), 1, &world, &lastError));
        return Game(world);
    }

    static Game of(const BundlePointer& bundle, const char* scenario = nullptr) {
        TiltyardWorld* world = nullptr;
        must(tiltyard_world_create(bundle.get(), scenario, &world, &lastError));
        return Game(world);
    }

    static Game loaded(const BundlePointer& bundle, const std::string& snapshot) {
        TiltyardWorld* world = nullptr;
        must(tiltyard_world_load(bundle.get(), snapshot.data(), snapshot.size(), &world, &lastError));
        return Game(world);
    }

    operator TiltyardWorld*() const { return world_.get(); }

    TiltyardActorId spawn(const std::string& json) {
        const TiltyardSpawn spawn{sizeof spawn, json.c_str()};
        TiltyardActorId id = 0;
        must(tiltyard_actor_spawn(*this, &spawn, &id, &lastError));
        return id;
    }

    void place(TiltyardActorId actor, TiltyardVec3 position, double yaw = 0,
               TiltyardMovementMode mode = TILTYARD_MODE_AUTO) {
        const TiltyardPlacement placement{sizeof placement, mode, position, yaw};
        must(tiltyard_actor_place(*this, actor, &placement, &lastError));
    }

    void tap(TiltyardActorId actor, const char* button = "attack") {
        for (const bool down : {true, false}) {
            must(tiltyard_actor_button(*this, actor, tiltyard_name_id(button), down, &lastError));
        }
    }

    /// Adds to `log`, and to `events` without their texts.
    void step(int ticks = 1) {
        for (; ticks > 0; --ticks) {
            must(tiltyard_world_step(*this, &lastError));
            for (TiltyardEventData event :
                 listOf<TiltyardEventData>([&](auto... rest) { return tiltyard_world_events(*this, rest...); })) {
                event.nameText = event.detailText = nullptr;
                events.push_back(event);
            }
            TiltyardEvent event;
            for (std::size_t i = 0; tiltyard_world_event(*this, i, &event); ++i) {
                log.append(event.json).append("\n");
            }
        }
    }

    std::vector<TiltyardEventData> eventsOf(TiltyardEventKind kind) const {
        std::vector<TiltyardEventData> some = events;
        std::erase_if(some, [&](const TiltyardEventData& event) { return event.kind != kind; });
        return some;
    }

    template <class Struct>
    Struct read(TiltyardStatus (*call)(const TiltyardWorld*, TiltyardActorId, Struct*, TiltyardError*),
                TiltyardActorId actor) const {
        Struct value{sizeof value};
        must(call(*this, actor, &value, &lastError));
        return value;
    }

    TiltyardActorState stateOf(TiltyardActorId actor) const { return read(tiltyard_actor_state, actor); }

    std::string save() const {
        std::size_t size = 0;
        must(tiltyard_world_save(*this, nullptr, 0, &size, &lastError));
        std::string bytes(size, '\0');
        must(tiltyard_world_save(*this, bytes.data(), bytes.size(), &size, &lastError));
        return bytes;
    }

    std::string log;
    std::vector<TiltyardEventData> events;

private:
    std::unique_ptr<TiltyardWorld, void (*)(TiltyardWorld*)> world_;
};

} // namespace tiltyard::test
