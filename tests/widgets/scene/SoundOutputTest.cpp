#include "core/io/QtText.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Files.h"
#include "tests/support/Suites.h"
#include "tests/widgets/scene/PreviewFixture.h"
#include "widgets/devices/AudioOutput.h"

#include <QFileInfo>
#include <QTemporaryDir>
#include <QTest>

#include <sndfile.h>

#include <algorithm>
#include <complex>
#include <cstring>
#include <numbers>

using namespace tiltyard;
using namespace tiltyard::test;

namespace {

constexpr double toneSeconds = 0.25;
constexpr int outputRate = 48000;

/// A sine of amplitude 0.5 in each channel.
void writeTone(const QString& path, int format, int rate, const std::vector<double>& hertz) {
    SF_INFO info{.samplerate = rate, .channels = static_cast<int>(hertz.size()), .format = format};
    SNDFILE* file = sf_open(QFile::encodeName(path).constData(), SFM_WRITE, &info);
    QVERIFY2(file, sf_strerror(nullptr));
    std::vector<double> samples;
    for (int i = 0; i < rate * toneSeconds; ++i) {
        for (const double frequency : hertz) {
            samples.push_back(0.5 * std::sin(2 * std::numbers::pi * frequency * i / rate));
        }
    }
    sf_write_double(file, samples.data(), std::ssize(samples));
    sf_close(file);
}

/// One channel of what SDL's disk driver has written, without the silence before and after.
std::vector<double> recordedChannel(const QString& path, std::size_t channel) {
    const QByteArray bytes = readFileBytes(path);
    std::vector<float> all(static_cast<std::size_t>(bytes.size()) / sizeof(float));
    std::memcpy(all.data(), bytes.constData(), all.size() * sizeof(float));
    std::vector<double> samples;
    for (std::size_t i = channel; i < all.size(); i += 2) {
        samples.push_back(all[i]);
    }
    const auto audible = [](double sample) { return std::abs(sample) > 0.01; };
    samples.erase(std::find_if(samples.rbegin(), samples.rend(), audible).base(), samples.end());
    samples.erase(samples.begin(), std::ranges::find_if(samples, audible));
    return samples;
}

/// The amplitude that a tone of `toneSeconds` at this frequency has in the samples.
double toneAmplitude(const std::vector<double>& samples, double hertz) {
    std::complex<double> sum;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        sum += samples[i] * std::polar(1.0, 2 * std::numbers::pi * hertz * static_cast<double>(i) / outputRate);
    }
    return 2 * std::abs(sum) / (outputRate * toneSeconds);
}

} // namespace

class SoundOutputTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QStringList errors_;

    QString recordingFile() const { return folder_.filePath("output.raw"); }

    /// Plays a swing that hits a dummy once, and waits until 1.5 s more have been recorded.
    void playHits(const QString& hitSound, int loops = 1) {
        Project project = previewProject();
        project.scenarios.edit(0).actors.edit(2).position = {8, 500, 0};
        project.sounds.hit = io::toStd(hitSound);
        document::Document document(project);
        document.waitForValidation();
        scene::Preview preview(document);
        connect(&preview, &scene::Preview::soundFailed, this,
                [this](const Error& error) { errors_ << io::translated(error); });
        preview.setAudible(true);
        preview.advance(0.1);
        QVERIFY(!QFileInfo::exists(recordingFile()));
        for (int i = 0; i < loops; ++i) {
            preview.seek(0);
            preview.advance(1.5);
        }
        QCOMPARE(std::ranges::count(preview.events(), EventKind::Hit, &Event::kind), 1);
        if (QFileInfo::exists(recordingFile())) {
            const qint64 wanted = QFileInfo(recordingFile()).size() + qint64{outputRate} * 12;
            QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(recordingFile()).size() > wanted, 20000);
        }
    }

private slots:
    void init() {
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", QFile::encodeName(recordingFile()));
        qputenv("SDL_DISKAUDIODELAY", "1");
        QFile::remove(recordingFile());
        errors_.clear();
    }

    void aFileIsHeardAtItsPitchLengthAndLoudness_data() {
        QTest::addColumn<int>("format");
        QTest::addColumn<int>("rate");
        QTest::addColumn<bool>("stereo");
        QTest::newRow("8 bits.wav") << (SF_FORMAT_WAV | SF_FORMAT_PCM_U8) << 11025 << false;
        QTest::newRow("16 bits.wav") << (SF_FORMAT_WAV | SF_FORMAT_PCM_16) << 44100 << true;
        QTest::newRow("24 bits.WAV") << (SF_FORMAT_WAVEX | SF_FORMAT_PCM_24) << 96000 << true;
        QTest::newRow("float.wav") << (SF_FORMAT_WAV | SF_FORMAT_FLOAT) << 48000 << false;
        QTest::newRow("vorbis.ogg") << (SF_FORMAT_OGG | SF_FORMAT_VORBIS) << 44100 << true;
        QTest::newRow("opus.ogg") << (SF_FORMAT_OGG | SF_FORMAT_OPUS) << 48000 << false;
    }

    void aFileIsHeardAtItsPitchLengthAndLoudness() {
        QFETCH(const int, format);
        QFETCH(const int, rate);
        QFETCH(const bool, stereo);
        const QString file = folder_.filePath(QTest::currentDataTag());
        writeTone(file, format, rate, stereo ? std::vector{440.0, 1000.0} : std::vector{440.0});
        playHits(file);
        QCOMPARE(errors_, QStringList());
        const std::vector<double> left = recordedChannel(recordingFile(), 0);
        const std::vector<double> right = recordedChannel(recordingFile(), 1);
        COMPARE_NEAR(static_cast<double>(left.size()) / outputRate, toneSeconds, 0.005);
        // A hit plays at 0.8 of the file's own 0.5.
        COMPARE_NEAR(toneAmplitude(left, 440), 0.4, 0.02);
        COMPARE_NEAR(toneAmplitude(left, 1000), 0, 0.02);
        COMPARE_NEAR(toneAmplitude(right, stereo ? 1000 : 440), 0.4, 0.02);
    }

    void theBuiltInSoundIsHeard() {
        playHits({});
        const std::vector<double> heard = recordedChannel(recordingFile(), 0);
        QVERIFY(heard.size() > outputRate / 20 && heard.size() < outputRate);
        QVERIFY(std::ranges::max(heard) - std::ranges::min(heard) > 0.6);
    }

    void aBadFileIsNamedOnceAndTheBuiltInSoundPlays() {
        writeFileBytes(folder_.filePath("text.ogg"), "This is no sound, whatever its name says.");
        writeFileBytes(folder_.filePath("empty.wav"), "");
        writeTone(folder_.filePath("not a number.wav"), SF_FORMAT_WAV | SF_FORMAT_FLOAT, 44100, {NAN});
        for (const char* name : {"text.ogg", "empty.wav", "missing.wav", "not a number.wav"}) {
            init();
            playHits(folder_.filePath(name), 2);
            QCOMPARE(errors_.size(), 1);
            QVERIFY2(errors_[0].startsWith(folder_.filePath(name) + ": "), qPrintable(errors_[0]));
            QVERIFY(recordedChannel(recordingFile(), 0).size() > outputRate / 20);
        }
    }

    void aMissingDeviceIsReportedOnce() {
        qputenv("SDL_DISKAUDIOFILE", QFile::encodeName(folder_.filePath("no folder/output.raw")));
        playHits({}, 2);
        QCOMPARE(errors_.size(), 1);
        QVERIFY(errors_[0].startsWith("No audio device"));
    }

    void soundsThatOverlapAreAddedAndClipped() {
        const auto level =
            std::make_shared<const devices::Sound>(devices::Sound{std::vector(std::size_t{outputRate} * 8, 0.75F)});
        {
            auto output = devices::AudioOutput::open();
            QVERIFY(output);
            (*output)->play(level, 1);
            (*output)->play(level, 0.5);
            QTRY_VERIFY((*output)->silent());
        }
        const std::vector<double> heard = recordedChannel(recordingFile(), 0);
        QCOMPARE(heard[heard.size() / 2], 1);
        QCOMPARE(std::ranges::max(heard), 1);
    }
};

TILTYARD_TEST(SoundOutputTest)
#include "SoundOutputTest.moc"
