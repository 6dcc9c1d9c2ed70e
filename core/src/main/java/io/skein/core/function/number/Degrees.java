package io.skein.core.function.number;

/** Trigonometry in degrees. Each function is scaled by its value at a landmark, such as 30°, to be exact there. */
final class Degrees {
    private Degrees() {}

    static double sine(double degrees) {
        double angle = Math.abs(degrees % 360);
        boolean negative = (Math.copySign(1, degrees % 360) < 0) != (angle > 180);
        angle = Math.min(angle, 360 - angle);
        angle = Math.min(angle, 180 - angle);
        double value = angle <= 30 ? smallSine(angle) : smallCosine(90 - angle);
        return negative ? -value : value;
    }

    static double cosine(double degrees) {
        double angle = Math.abs(degrees % 360);
        angle = Math.min(angle, 360 - angle);
        boolean negative = angle > 90;
        angle = Math.min(angle, 180 - angle);
        double value = angle <= 60 ? smallCosine(angle) : smallSine(90 - angle);
        return negative ? -value : value;
    }

    /** A tangent or a cotangent, which is never minus zero. */
    static double ratio(double above, double below) {
        return above / below / (sine(45) / cosine(45)) + 0.0;
    }

    static double arcSine(double x) {
        double size = Math.abs(x);
        return Math.copySign(size <= 0.5 ? smallArcSine(size) : 90 - smallArcCosine(size), x);
    }

    static double arcCosine(double x) {
        return x > 0.5 ? smallArcCosine(x) : 90 - arcSine(x);
    }

    static double ofAngle(double radians) {
        return radians / Math.atan(1) * 45;
    }

    private static double smallSine(double angle) {
        return Math.sin(Math.toRadians(angle)) / Math.sin(Math.toRadians(30)) / 2;
    }

    private static double smallCosine(double angle) {
        return 1 - (1 - Math.cos(Math.toRadians(angle))) / (1 - Math.cos(Math.toRadians(60))) / 2;
    }

    private static double smallArcSine(double x) {
        return Math.asin(x) / Math.asin(0.5) * 30;
    }

    private static double smallArcCosine(double x) {
        return Math.acos(x) / Math.acos(0.5) * 60;
    }
}
