#include "tests/fuzz/harness/Fixtures.h"
#include "tests/fuzz/harness/Fuzzing.h"
#include "widgets/devices/Sound.h"

#include <QDataStream>

namespace {

template <class Sample>
std::string waveFile(quint16 channels, quint32 rate, Sample sample) {
    constexpr quint32 size = 48 * sizeof sample;
    const auto frameSize = static_cast<quint16>(channels * sizeof sample);
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.setFloatingPointPrecision(QDataStream::SinglePrecision);
    out.writeRawData("RIFF", 4);
    out << 36 + size;
    out.writeRawData("WAVEfmt ", 8);
    out << quint32{16} << quint16{std::is_integral_v<Sample> ? 1 : 3} << channels << rate << rate * frameSize
        << frameSize << quint16{8 * sizeof sample};
    out.writeRawData("data", 4);
    out << size;
    for (int i = 0; i < 48; ++i) {
        out << sample;
    }
    return bytes.toStdString();
}

} // namespace

std::vector<std::string> tiltyard::test::makeSeeds() {
    return {waveFile<qint16>(1, 48000, 9000), waveFile<quint8>(6, 44100, 200), waveFile<float>(2, 48000, 0.5F)};
}

void tiltyard::test::fuzzOne(std::string_view input) {
    if (const Result<devices::Sound> sound = devices::readSoundFile(temporaryFile("sound.wav", input))) {
        require(sound->samples.size() % devices::Sound::channels == 0);
        require(std::ranges::all_of(sound->samples, [](float sample) { return std::isfinite(sample); }));
    }
}
