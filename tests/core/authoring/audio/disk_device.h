// Records what is played, with SDL's driver that plays into a file.
#pragma once

#include "tests/core/authoring/audio/tones.h"
#include "tests/support/suite.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QTemporaryDir>
#include <QThread>

namespace gloam::test {

/// Its times are those of the recording. While it waits, decoded sounds arrive, but no timer fires and no game moves.
class DiskDevice {
public:
    explicit DiskDevice(bool isPluggedIn = true)
    {
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", QFile::encodeName(m_path));
        qputenv("SDL_DISKAUDIODELAY", "2");
        if (isPluggedIn)
            plugIn();
    }
    ~DiskDevice() { qputenv("SDL_AUDIODRIVER", "dummy"); }

    /// For a suite's init(). After a skip in initTestCase(), Qt 6.4 runs nothing of any later suite, and passes.
    static void skipIfUnreadable()
    {
#ifdef Q_OS_WIN
        QSKIP("On Windows, SDL lets nobody read the file that it is playing into.");
#endif
    }

    /// It cannot be opened until the file's folder is there.
    void plugIn() const { QVERIFY(QDir(m_folder.path()).mkdir("socket")); }
    bool wasOpened() const { return QFile::exists(m_path); }

    /// That many seconds, from the first sound on.
    Waveform fromStart(double seconds) const
    {
        Waveform heard;
        waitUntil([&] {
            heard = since(0);
            const auto first = std::ranges::find_if(heard.samples, [](float sample) { return sample != 0; });
            heard.samples.erase(heard.samples.begin(), first);
            return heard.seconds() >= seconds;
        });
        return heard;
    }

    /// The amplitude of a pitch, once all that was asked for has had time to take effect.
    double amplitudeNow(double hertz) const
    {
        const qint64 start = frameCount();
        waitUntil([&] { return frameCount() > start + frameRate / 2; });
        return since(start).amplitude(hertz, 0.45);
    }

    /// Waits for a pitch to reach that amplitude, and returns the recording so far.
    Waveform untilHeard(double hertz, double amplitude) const
    {
        waitUntil([&] { return amplitudeNow(hertz) > 0.99 * amplitude; });
        return fromStart(0);
    }

    template <class Condition> static void waitUntil(Condition isMet)
    {
        for (const QDeadlineTimer deadline(patience); !isMet(); QThread::msleep(10)) {
            if (deadline.hasExpired())
                qFatal("The sound never came");
            QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
        }
    }

private:
    using Frame = Stereo<float>;

    qint64 frameCount() const { return QFileInfo(m_path).size() / qint64(sizeof(Frame)); }

    Waveform since(qint64 frame) const
    {
        QFile file(m_path);
        if (!file.open(QIODevice::ReadOnly) || !file.seek(frame * qint64(sizeof(Frame))))
            return {};
        const QByteArray bytes = file.readAll();
        return Waveform::leftOf(std::span(reinterpret_cast<const Frame*>(bytes.data()), bytes.size() / sizeof(Frame)));
    }

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("socket/output");
};

} // namespace gloam::test
