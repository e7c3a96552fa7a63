#include "widgets/render/ViewportPalette.h"

#include <algorithm>
#include <array>

namespace tiltyard::render {

QColor ViewportPalette::series(std::size_t index) const {
    static constexpr std::array<QRgb, 8> onDark{0xf2b84b, 0xb48cf2, 0x5fd39a, 0xf27ba8,
                                                0x62c9e8, 0xf2875c, 0xc3d95a, 0x8f9ff5};
    static constexpr std::array<QRgb, 8> onLight{0xc4840a, 0x8250d6, 0x16935a, 0xd13c7a,
                                                 0x0f8bb0, 0xd1561f, 0x788f0c, 0x4d5fd6};
    return (dark ? onDark : onLight)[index % onDark.size()];
}

QColor ViewportPalette::ramp(double fraction) {
    static constexpr std::array<QRgb, 5> stops{0x4048c8, 0x9a45c4, 0xe6567a, 0xfa9a3c, 0xf7e84a};
    const double position = (fraction > 0 ? std::min(fraction, 1.0) : 0.0) * (stops.size() - 1);
    const auto below = std::min(static_cast<std::size_t>(position), stops.size() - 2);
    return mixed(stops[below], stops[below + 1], position - static_cast<double>(below));
}

const ViewportPalette& ViewportPalette::of(bool dark) {
    static const ViewportPalette darkPalette{.dark = true,
                                             .sky = 0x171b23,
                                             .horizon = 0x303744,
                                             .grid = 0x8894a8,
                                             .text = 0xf0f3f8,
                                             .textBackground = QColor(18, 21, 27, 215),
                                             .faint = 0x9aa5b6,
                                             .selection = 0xffa630,
                                             .hover = 0xffe2a8,
                                             .axisX = 0xf0565e,
                                             .axisY = 0x7ccf4a,
                                             .axisZ = 0x4f95ff,
                                             .good = 0x5fd38a,
                                             .warning = 0xf5c046,
                                             .danger = 0xff5f5a,
                                             .water = 0x36a3e8,
                                             .blade = 0xffd970,
                                             .block = 0x7fdcff,
                                             .goal = 0xd69bff};
    static const ViewportPalette lightPalette{.dark = false,
                                              .sky = 0xbccde2,
                                              .horizon = 0xeef1f5,
                                              .grid = 0x5a677a,
                                              .text = 0x1b212b,
                                              .textBackground = QColor(255, 255, 255, 225),
                                              .faint = 0x566173,
                                              .selection = 0xe8720c,
                                              .hover = 0xa8560a,
                                              .axisX = 0xd42f3a,
                                              .axisY = 0x3c9a16,
                                              .axisZ = 0x1f68e0,
                                              .good = 0x178a48,
                                              .warning = 0xb87a00,
                                              .danger = 0xd62b28,
                                              .water = 0x1580d0,
                                              .blade = 0xe08a00,
                                              .block = 0x0a86b8,
                                              .goal = 0x8a3fd6};
    return dark ? darkPalette : lightPalette;
}

QColor faded(const QColor& color, double fraction) {
    QColor result = color;
    result.setAlphaF(static_cast<float>(fraction > 0 ? std::min(color.alphaF() * fraction, 1.0) : 0.0));
    return result;
}

QColor mixed(const QColor& from, const QColor& to, double fraction) {
    const auto part = static_cast<float>(fraction > 0 ? std::min(fraction, 1.0) : 0.0);
    const auto between = [part](float a, float b) { return std::clamp(a + (b - a) * part, 0.0F, 1.0F); };
    return QColor::fromRgbF(between(from.redF(), to.redF()), between(from.greenF(), to.greenF()),
                            between(from.blueF(), to.blueF()), between(from.alphaF(), to.alphaF()));
}

} // namespace tiltyard::render
