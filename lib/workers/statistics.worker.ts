import { expose } from "comlink";
import { statisticsJobs } from "./statistics-jobs";

expose(statisticsJobs);
