#!/usr/bin/env node
import { runCommand } from "../dist/system.js";

runCommand("glslc");
