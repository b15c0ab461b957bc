// An ESSL fragment shader, drawn by the browser's WebGL 2 over one triangle.
import { byId } from "./elements.js";

const VERTEX_300 = "#version 300 es\nin vec2 corner; out vec2 uv;";
const VERTEX_100 = "attribute vec2 corner; varying vec2 uv;";
const VERTEX_MAIN = "void main() { uv = 0.5 + 0.5 * corner; gl_Position = vec4(corner, 0.0, 1.0); }";

export class Picture {
    private readonly figure = byId("picture");
    private readonly canvas = byId<HTMLCanvasElement>("canvas");
    private readonly caption = byId("caption");
    private readonly button = byId("pause");
    private readonly gl = this.canvas.getContext("webgl2", { alpha: false, antialias: false });
    private program?: WebGLProgram;
    private source?: string;
    private mouse?: number[];
    private seconds = 0;
    private lastFrame = 0;
    private nextFrame = 0;
    private isPaused = false;

    constructor() {
        this.pause(matchMedia("(prefers-reduced-motion: reduce)").matches);
        this.button.onclick = (): void => this.pause(!this.isPaused);
        this.canvas.onpointermove = ({ offsetX, offsetY }): void => {
            this.mouse = [offsetX, this.canvas.clientHeight - offsetY];
            this.redraw();
        };
        this.canvas.addEventListener("webglcontextlost", () =>
            this.say("The browser has stopped the picture. Reload to start it again."),
        );
        new ResizeObserver(() => this.redraw()).observe(this.canvas);
        const { gl } = this;
        gl?.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
        gl?.bufferData(gl.ARRAY_BUFFER, new Float32Array([-1, -1, 3, -1, -1, 3]), gl.STATIC_DRAW);
        gl?.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
        gl?.enableVertexAttribArray(0);
    }

    /** While the shader has errors, the last good picture stays. */
    show(source: string | undefined, isSound: boolean): void {
        this.figure.hidden = source === undefined;
        if (!this.gl) this.say("This browser has no WebGL 2.");
        else if (source && source !== this.source) this.link(this.gl, (this.source = source), isSound);
        this.redraw();
    }

    private say(words: string): void {
        this.caption.textContent = words;
    }

    private pause(isPaused: boolean): void {
        this.isPaused = isPaused;
        this.button.textContent = isPaused ? "Play" : "Pause";
        this.lastFrame = performance.now();
        this.redraw();
    }

    private link(gl: WebGL2RenderingContext, source: string, isSound: boolean): void {
        const program = gl.createProgram();
        const vertex = (source.startsWith("#version 300") ? VERTEX_300 : VERTEX_100) + VERTEX_MAIN;
        const logs = [vertex, source].map((text, position) => {
            const shader = gl.createShader(position ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER);
            if (!shader) return "";
            gl.shaderSource(shader, text);
            gl.compileShader(shader);
            gl.attachShader(program, shader);
            const log = gl.getShaderInfoLog(shader);
            gl.deleteShader(shader);
            return log;
        });
        gl.bindAttribLocation(program, 0, "corner");
        gl.linkProgram(program);
        const isLinked = gl.getProgramParameter(program, gl.LINK_STATUS) === true;
        const complaint = (logs.join("") || (gl.getProgramInfoLog(program) ?? "")).split("\n")[0];
        this.say(isLinked || !isSound ? "" : `WebGL cannot draw this. ${complaint}`);
        gl.deleteProgram(isLinked ? (this.program ?? null) : program);
        if (isLinked) gl.useProgram((this.program = program));
    }

    private redraw(): void {
        cancelAnimationFrame(this.nextFrame);
        this.nextFrame = requestAnimationFrame(() => this.draw());
    }

    private draw(): void {
        const { gl, program, canvas } = this;
        if (!gl || !program || this.figure.hidden) return;
        const now = performance.now();
        this.seconds += this.isPaused ? 0 : (now - this.lastFrame) / 1000;
        this.lastFrame = now;
        const { clientWidth: width, clientHeight: height } = canvas;
        if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
        gl.viewport(0, 0, width, height);
        gl.uniform2f(gl.getUniformLocation(program, "resolution"), width, height);
        gl.uniform2fv(gl.getUniformLocation(program, "mouse"), this.mouse ?? [width * 0.8, height * 0.6]);
        gl.uniform1f(gl.getUniformLocation(program, "time"), this.seconds);
        gl.drawArrays(gl.TRIANGLES, 0, 3);
        if (!this.isPaused) this.redraw();
    }
}
