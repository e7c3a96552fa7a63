#include "core/solids/Movers.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace tiltyard::solids {
namespace {

/// One mover's own motion, without that of the mover that it rides on.
struct MoverTrack {
    struct Key {
        double at = 0;
        Vec3 offset{0};
        Vec3 rotation{0};
    };

    Vec3 pivot{0};
    std::vector<Key> keys; ///< In order of time, the first at 0 or before.
    Repeat repeat = Repeat::Once;
    bool ease = false;
    MoverId parent;
    Bounds offsets;
    double maxSpeed = 0;
    double maxAngularSpeed = 0; ///< Radians a second.
    bool rotates = false;

    explicit MoverTrack(const Mover& mover) : pivot(mover.position), repeat(mover.repeat), ease(mover.ease) {
        for (const MoverKey& key : mover.keys) {
            if (std::isfinite(key.at)) {
                keys.push_back({key.at, key.offset, key.rotation});
            }
        }
        std::stable_sort(keys.begin(), keys.end(), [](const Key& a, const Key& b) { return a.at < b.at; });
        if (keys.empty() || keys.front().at > 0) {
            keys.emplace(keys.begin());
        }
        for (std::size_t i = 0; i < keys.size(); ++i) {
            offsets.include(keys[i].offset);
            rotates = rotates || keys[i].rotation != Vec3(0);
            if (i > 0 && keys[i].at > keys[i - 1].at) {
                const double rate = (ease ? 1.5 : 1) / (keys[i].at - keys[i - 1].at);
                const Vec3 angles = glm::abs(keys[i].rotation - keys[i - 1].rotation);
                maxSpeed = std::max(maxSpeed, glm::distance(keys[i].offset, keys[i - 1].offset) * rate);
                maxAngularSpeed = std::max(maxAngularSpeed, glm::radians(angles.x + angles.y + angles.z) * rate);
            }
        }
    }

    double keyTime(double time) const {
        const double length = keys.back().at;
        if (repeat == Repeat::Once || length <= 0 || time <= 0) {
            return std::max(time, 0.0);
        }
        return repeat == Repeat::Loop ? std::fmod(time, length)
                                      : length - std::abs(std::fmod(time, 2 * length) - length);
    }

    Transform at(double time) const {
        const double t = keyTime(time);
        const auto next =
            std::upper_bound(keys.begin(), keys.end(), t, [](double a, const Key& b) { return a < b.at; });
        Key key = *std::prev(next);
        if (next != keys.end()) {
            const double linear = (t - key.at) / (next->at - key.at);
            const double fraction = ease ? linear * linear * (3 - 2 * linear) : linear;
            key.offset += (next->offset - key.offset) * fraction;
            key.rotation += (next->rotation - key.rotation) * fraction;
        }
        if (!rotates) {
            return {key.offset};
        }
        const Quat rotation = rotationFromDegrees(key.rotation);
        return {pivot + key.offset - rotation * pivot, rotation};
    }

    double radiusAboutPivot(const Bounds& rest) const {
        return glm::length(glm::max(glm::abs(rest.low - pivot), glm::abs(rest.high - pivot)));
    }

    Bounds sweptBounds(const Bounds& rest) const {
        const Bounds rotated = rotates ? Bounds::around(pivot, Vec3(radiusAboutPivot(rest))) : rest;
        return {rotated.low + offsets.low, rotated.high + offsets.high};
    }
};

/// Detaches every mover that is in a cycle from its parent.
void breakCycles(std::vector<MoverTrack>& tracks) {
    std::vector<int> reachedFrom(tracks.size(), -1);
    for (int start = 0; start < std::ssize(tracks); ++start) {
        MoverId id{start};
        while (id && reachedFrom[static_cast<std::size_t>(id.index)] < 0) {
            reachedFrom[static_cast<std::size_t>(id.index)] = start;
            id = tracks[static_cast<std::size_t>(id.index)].parent;
        }
        if (id && reachedFrom[static_cast<std::size_t>(id.index)] == start) {
            while (id) {
                id = std::exchange(tracks[static_cast<std::size_t>(id.index)].parent, {});
            }
        }
    }
}

} // namespace

struct Movers::Tracks {
    std::vector<MoverTrack> all;
    std::map<std::string, MoverId, std::less<>> byName;

    const MoverTrack& operator[](MoverId id) const { return all[static_cast<std::size_t>(id.index)]; }
};

Movers::Movers(const Items<Mover>& movers) {
    auto tracks = std::make_shared<Tracks>();
    for (const Mover& mover : movers) {
        tracks->byName.emplace(mover.name, MoverId{static_cast<int>(tracks->all.size())});
        tracks->all.emplace_back(mover);
    }
    tracks_ = tracks;
    for (std::size_t i = 0; i < movers.size(); ++i) {
        tracks->all[i].parent = find(movers[i].mover);
    }
    breakCycles(tracks->all);
}

MoverId Movers::find(std::string_view name) const {
    if (!tracks_ || name.empty()) {
        return {};
    }
    const auto found = tracks_->byName.find(name);
    return found == tracks_->byName.end() ? MoverId{} : found->second;
}

MoverId Movers::ifPresent(MoverId mover) const {
    return tracks_ && mover.index < std::ssize(tracks_->all) ? mover : MoverId{};
}

Transform Movers::transformAt(MoverId mover, double time) const {
    Transform result;
    for (mover = ifPresent(mover); mover; mover = (*tracks_)[mover].parent) {
        result = (*tracks_)[mover].at(time) * result;
    }
    return result;
}

Transform Movers::deltaTransform(MoverId mover, double from, double to) const {
    return transformAt(mover, to) * transformAt(mover, from).inverse();
}

Vec3 Movers::velocityAt(MoverId mover, const Vec3& point, double time) const {
    constexpr double dt = 1e-5;
    const Vec3 ahead = deltaTransform(mover, time, time + dt) * point - point;
    const Vec3 rest = transformAt(mover, time).inverse() * point;
    const bool jumps = glm::length(ahead) > 2 * dt * speedBound(mover, {rest, rest});
    return (jumps ? point - deltaTransform(mover, time, time - dt) * point : ahead) / dt;
}

double Movers::speedBound(MoverId mover, const Bounds& rest) const {
    double speed = 0;
    mover = ifPresent(mover);
    for (Bounds swept = rest; mover && !swept.empty(); mover = (*tracks_)[mover].parent) {
        const MoverTrack& track = (*tracks_)[mover];
        speed += track.maxSpeed + track.maxAngularSpeed * track.radiusAboutPivot(swept);
        swept = track.sweptBounds(swept);
    }
    return speed;
}

Bounds Movers::sweptBounds(MoverId mover, const Bounds& rest) const {
    Bounds swept = rest;
    for (; mover && !swept.empty(); mover = (*tracks_)[mover].parent) {
        swept = (*tracks_)[mover].sweptBounds(swept);
    }
    return swept;
}

} // namespace tiltyard::solids
