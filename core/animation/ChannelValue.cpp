#include "core/animation/ChannelValue.h"

namespace tiltyard::inline animation {
namespace {

template <class Value>
Value hermite(const Channel<Value>& channel, std::size_t key, double s) {
    const double span = channel.times[key + 1] - channel.times[key];
    const double weight = s * s * (3 - 2 * s);
    return channel.valueOfKey(key) * (1 - weight) + channel.valueOfKey(key + 1) * weight +
           channel.values[3 * key + 2] * (span * s * (1 - s) * (1 - s)) +
           channel.values[3 * key + 3] * (span * s * s * (s - 1));
}

} // namespace

Vec3 interpolateCubic(const Channel<Vec3>& channel, std::size_t key, double fraction) {
    return hermite(channel, key, fraction);
}

Quat interpolateCubic(const Channel<Quat>& channel, std::size_t key, double fraction) {
    return glm::normalize(hermite(channel, key, fraction));
}

} // namespace tiltyard::inline animation
