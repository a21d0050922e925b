var G5=Object.defineProperty;var q7=Object.getOwnPropertyDescriptor;var n=(e,C,H)=>()=>{if(H)throw H[0];try{return e&&(C=e(e=0)),C}catch(V){throw H=[V],V}};var Q5=(e,C)=>{for(var H in C)G5(e,H,{get:C[H],enumerable:!0})};var p=(e,C,H,V)=>{for(var L=V>1?void 0:V?q7(C,H):C,M=e.length-1,r;M>=0;M--)(r=e[M])&&(L=(V?r(C,H,L):r(L))||L);return V&&L&&G5(C,H,L),L};var q5,j5,F2,K5,X5,J5,Y5,E2,C3,D2,H3,V3,L3,Y1,$2,e3,M3,r3,t3,i3,N2,o3,a3,A3,n3,d3,p3,m3,l3,v3,s3,W2,I2,x3,u3,Z3,c3,S3,h3,g3,f3,O3,k3,y3,b3,U2,w3,B3,P3,T3,R3,T=n(()=>{q5="M12,4A4,4 0 0,1 16,8A4,4 0 0,1 12,12A4,4 0 0,1 8,8A4,4 0 0,1 12,4M12,14C16.42,14 20,15.79 20,18V20H4V18C4,15.79 7.58,14 12,14Z",j5="M20.5,14.5V16H19V14.5H20.5M18.5,9.5H17V9A3,3 0 0,1 20,6A3,3 0 0,1 23,9C23,9.97 22.5,10.88 21.71,11.41L21.41,11.6C20.84,12 20.5,12.61 20.5,13.3V13.5H19V13.3C19,12.11 19.6,11 20.59,10.35L20.88,10.16C21.27,9.9 21.5,9.47 21.5,9A1.5,1.5 0 0,0 20,7.5A1.5,1.5 0 0,0 18.5,9V9.5M9,13C11.67,13 17,14.34 17,17V20H1V17C1,14.34 6.33,13 9,13M9,4A4,4 0 0,1 13,8A4,4 0 0,1 9,12A4,4 0 0,1 5,8A4,4 0 0,1 9,4M9,14.9C6.03,14.9 2.9,16.36 2.9,17V18.1H15.1V17C15.1,16.36 11.97,14.9 9,14.9M9,5.9A2.1,2.1 0 0,0 6.9,8A2.1,2.1 0 0,0 9,10.1A2.1,2.1 0 0,0 11.1,8A2.1,2.1 0 0,0 9,5.9Z",F2="M11,15H13V17H11V15M11,7H13V13H11V7M12,2C6.47,2 2,6.5 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20Z",K5="M12,2L1,21H23M12,6L19.53,19H4.47M11,10V14H13V10M11,16V18H13V16",X5="M19,7H11V14H3V5H1V20H3V17H21V20H23V11A4,4 0 0,0 19,7M7,13A3,3 0 0,0 10,10A3,3 0 0,0 7,7A3,3 0 0,0 4,10A3,3 0 0,0 7,13Z",J5="M20 10V7A2 2 0 0 0 18 5H6A2 2 0 0 0 4 7V10A2 2 0 0 0 2 12V17H3.33L4 19H5L5.67 17H18.33L19 19H20L20.67 17H22V12A2 2 0 0 0 20 10M13 7H18V10H13M6 7H11V10H6M20 15H4V12H20Z",Y5="M21.33,12.91C21.42,14.46 20.71,15.95 19.44,16.86L20.21,18.35C20.44,18.8 20.47,19.33 20.27,19.8C20.08,20.27 19.69,20.64 19.21,20.8L18.42,21.05C18.25,21.11 18.06,21.14 17.88,21.14C17.37,21.14 16.89,20.91 16.56,20.5L14.44,18C13.55,17.85 12.71,17.47 12,16.9C11.5,17.05 11,17.13 10.5,17.13C9.62,17.13 8.74,16.86 8,16.34C7.47,16.5 6.93,16.57 6.38,16.56C5.59,16.57 4.81,16.41 4.08,16.11C2.65,15.47 1.7,14.07 1.65,12.5C1.57,11.78 1.69,11.05 2,10.39C1.71,9.64 1.68,8.82 1.93,8.06C2.3,7.11 3,6.32 3.87,5.82C4.45,4.13 6.08,3 7.87,3.12C9.47,1.62 11.92,1.46 13.7,2.75C14.12,2.64 14.56,2.58 15,2.58C16.36,2.55 17.65,3.15 18.5,4.22C20.54,4.75 22,6.57 22.08,8.69C22.13,9.8 21.83,10.89 21.22,11.82C21.29,12.18 21.33,12.54 21.33,12.91M16.33,11.5C16.9,11.57 17.35,12 17.35,12.57A1,1 0 0,1 16.35,13.57H15.72C15.4,14.47 14.84,15.26 14.1,15.86C14.35,15.95 14.61,16 14.87,16.07C20,16 19.4,12.87 19.4,12.82C19.34,11.39 18.14,10.27 16.71,10.33A1,1 0 0,1 15.71,9.33A1,1 0 0,1 16.71,8.33C17.94,8.36 19.12,8.82 20.04,9.63C20.09,9.34 20.12,9.04 20.12,8.74C20.06,7.5 19.5,6.42 17.25,6.21C16,3.25 12.85,4.89 12.85,5.81V5.81C12.82,6.04 13.06,6.53 13.1,6.56A1,1 0 0,1 14.1,7.56C14.1,8.11 13.65,8.56 13.1,8.56V8.56C12.57,8.54 12.07,8.34 11.67,8C11.19,8.31 10.64,8.5 10.07,8.56V8.56C9.5,8.61 9.03,8.21 9,7.66C8.92,7.1 9.33,6.61 9.88,6.56C10.04,6.54 10.82,6.42 10.82,5.79V5.79C10.82,5.13 11.07,4.5 11.5,4C10.58,3.75 9.59,4.08 8.59,5.29C6.75,5 6,5.25 5.45,7.2C4.5,7.67 4,8 3.78,9C4.86,8.78 5.97,8.87 7,9.25C7.5,9.44 7.78,10 7.59,10.54C7.4,11.06 6.82,11.32 6.3,11.13C5.57,10.81 4.75,10.79 4,11.07C3.68,11.34 3.68,11.9 3.68,12.34C3.68,13.08 4.05,13.77 4.68,14.17C5.21,14.44 5.8,14.58 6.39,14.57C6.24,14.31 6.11,14.04 6,13.76C5.81,13.22 6.1,12.63 6.64,12.44C7.18,12.25 7.77,12.54 7.96,13.08C8.36,14.22 9.38,15 10.58,15.13C11.95,15.06 13.17,14.25 13.77,13C14,11.62 15.11,11.5 16.33,11.5M18.33,18.97L17.71,17.67L17,17.83L18,19.08L18.33,18.97M13.68,10.36C13.7,9.83 13.3,9.38 12.77,9.33C12.06,9.29 11.37,9.53 10.84,10C10.27,10.58 9.97,11.38 10,12.19A1,1 0 0,0 11,13.19C11.57,13.19 12,12.74 12,12.19C12,11.92 12.07,11.65 12.23,11.43C12.35,11.33 12.5,11.28 12.66,11.28C13.21,11.31 13.68,10.9 13.68,10.36Z",E2="M15,13H16.5V15.82L18.94,17.23L18.19,18.53L15,16.69V13M19,8H5V19H9.67C9.24,18.09 9,17.07 9,16A7,7 0 0,1 16,9C17.07,9 18.09,9.24 19,9.67V8M5,21C3.89,21 3,20.1 3,19V5C3,3.89 3.89,3 5,3H6V1H8V3H16V1H18V3H19A2,2 0 0,1 21,5V11.1C22.24,12.36 23,14.09 23,16A7,7 0 0,1 16,23C14.09,23 12.36,22.24 11.1,21H5M16,11.15A4.85,4.85 0 0,0 11.15,16C11.15,18.68 13.32,20.85 16,20.85A4.85,4.85 0 0,0 20.85,16C20.85,13.32 18.68,11.15 16,11.15Z",C3="M2,2H4V20H22V22H2V2M7,10H17V13H7V10M11,15H21V18H11V15M6,4H22V8H20V6H8V8H6V4Z",D2="M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z",H3="M12 2C6.5 2 2 6.5 2 12S6.5 22 12 22 22 17.5 22 12 17.5 2 12 2M10 17L5 12L6.41 10.59L10 14.17L17.59 6.58L19 8L10 17Z",V3="M7.41,8.58L12,13.17L16.59,8.58L18,10L12,16L6,10L7.41,8.58Z",L3="M15.41,16.58L10.83,12L15.41,7.41L14,6L8,12L14,18L15.41,16.58Z",Y1="M8.59,16.58L13.17,12L8.59,7.41L10,6L16,12L10,18L8.59,16.58Z",$2="M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z",e3="M12,8A4,4 0 0,1 16,12A4,4 0 0,1 12,16A4,4 0 0,1 8,12A4,4 0 0,1 12,8M12,10A2,2 0 0,0 10,12A2,2 0 0,0 12,14A2,2 0 0,0 14,12A2,2 0 0,0 12,10M10,22C9.75,22 9.54,21.82 9.5,21.58L9.13,18.93C8.5,18.68 7.96,18.34 7.44,17.94L4.95,18.95C4.73,19.03 4.46,18.95 4.34,18.73L2.34,15.27C2.21,15.05 2.27,14.78 2.46,14.63L4.57,12.97L4.5,12L4.57,11L2.46,9.37C2.27,9.22 2.21,8.95 2.34,8.73L4.34,5.27C4.46,5.05 4.73,4.96 4.95,5.05L7.44,6.05C7.96,5.66 8.5,5.32 9.13,5.07L9.5,2.42C9.54,2.18 9.75,2 10,2H14C14.25,2 14.46,2.18 14.5,2.42L14.87,5.07C15.5,5.32 16.04,5.66 16.56,6.05L19.05,5.05C19.27,4.96 19.54,5.05 19.66,5.27L21.66,8.73C21.79,8.95 21.73,9.22 21.54,9.37L19.43,11L19.5,12L19.43,13L21.54,14.63C21.73,14.78 21.79,15.05 21.66,15.27L19.66,18.73C19.54,18.95 19.27,19.04 19.05,18.95L16.56,17.95C16.04,18.34 15.5,18.68 14.87,18.93L14.5,21.58C14.46,21.82 14.25,22 14,22H10M11.25,4L10.88,6.61C9.68,6.86 8.62,7.5 7.85,8.39L5.44,7.35L4.69,8.65L6.8,10.2C6.4,11.37 6.4,12.64 6.8,13.8L4.68,15.36L5.43,16.66L7.86,15.62C8.63,16.5 9.68,17.14 10.87,17.38L11.24,20H12.76L13.13,17.39C14.32,17.14 15.37,16.5 16.14,15.62L18.57,16.66L19.32,15.36L17.2,13.81C17.6,12.64 17.6,11.37 17.2,10.2L19.31,8.65L18.56,7.35L16.15,8.39C15.38,7.5 14.32,6.86 13.12,6.62L12.75,4H11.25Z",M3="M22 10H18V7C18 5.34 16.66 4 15 4S12 5.34 12 7H14C14 6.45 14.45 6 15 6S16 6.45 16 7V10H8C9.1 10 10 9.1 10 8V4H4V8C4 9.1 4.9 10 6 10H2V12H4V20H20V12H22V10M6 6H8V8H6V6M6 18V12H11V18H6M18 18H13V12H18V18Z",r3="M3 6H21C21.55 6 22 6.45 22 7C22 7.55 21.55 8 21 8V19H19V17H15V19H13V8H5V19H3V8C2.45 8 2 7.55 2 7C2 6.45 2.45 6 3 6M16 10.5V11H18V10.5C18 10.22 17.78 10 17.5 10H16.5C16.22 10 16 10.22 16 10.5M16 14.5V15H18V14.5C18 14.22 17.78 14 17.5 14H16.5C16.22 14 16 14.22 16 14.5Z",t3="M8,3C6.89,3 6,3.89 6,5V21H18V5C18,3.89 17.11,3 16,3H8M8,5H16V19H8V5M13,11V13H15V11H13Z",i3="M16,12A2,2 0 0,1 18,10A2,2 0 0,1 20,12A2,2 0 0,1 18,14A2,2 0 0,1 16,12M10,12A2,2 0 0,1 12,10A2,2 0 0,1 14,12A2,2 0 0,1 12,14A2,2 0 0,1 10,12M4,12A2,2 0 0,1 6,10A2,2 0 0,1 8,12A2,2 0 0,1 6,14A2,2 0 0,1 4,12Z",N2="M10,5V10H9V5H5V13H9V12H10V17H9V14H5V19H12V17H13V19H19V17H21V21H3V3H21V15H19V10H13V15H12V9H19V5H10Z",o3="M17 5L17.62 6.37L19 7L17.62 7.63L17 9L16.36 7.63L15 7L16.36 6.37L17 5M11 6.13V4H13C13.57 4 14.1 4.17 14.55 4.45L16 3C15.15 2.39 14.13 2 13 2H7.5V4H9V6.14C7.23 6.5 5.81 7.8 5.26 9.5H9.24L15 11.65V11.03C15 8.61 13.28 6.59 11 6.13M1 22H5V11H1V22M20 17H13L10.91 16.27L11.24 15.33L13 16H15.82C16.47 16 17 15.47 17 14.82C17 14.33 16.69 13.89 16.23 13.71L8.97 11H7V20L14 22L22 19C22 17.9 21.11 17 20 17M20 14C21.1 14 22 13.1 22 12S20 8 20 8 18 10.9 18 12 18.9 14 20 14Z",a3="M10,19H13V22H10V19M12,2C17.35,2.22 19.68,7.62 16.5,11.67C15.67,12.67 14.33,13.33 13.67,14.17C13,15 13,16 13,17H10C10,15.33 10,13.92 10.67,12.92C11.33,11.92 12.67,11.33 13.5,10.67C15.92,8.43 15.32,5.26 12,5A3,3 0 0,0 9,8H6A6,6 0 0,1 12,2Z",A3="M24 13L20 17V14H11V12H20V9L24 13M4 20V12H1L11 3L18 9.3V10H15.79L11 5.69L6 10.19V18H16V16H18V20H4Z",n3="M19.31 18.9C19.75 18.21 20 17.38 20 16.5C20 14 18 12 15.5 12S11 14 11 16.5 13 21 15.5 21C16.37 21 17.19 20.75 17.88 20.32L21 23.39L22.39 22L19.31 18.9M15.5 19C14.12 19 13 17.88 13 16.5S14.12 14 15.5 14 18 15.12 18 16.5 16.88 19 15.5 19M5 20V12H2L12 3L22 12H20.18C19.33 11.11 18.23 10.47 17 10.18L12 5.69L7 10.19V18H9.18C9.35 18.72 9.64 19.39 10.03 20H5Z",d3="M4,6H20V16H4M20,18A2,2 0 0,0 22,16V6C22,4.89 21.1,4 20,4H4C2.89,4 2,4.89 2,6V16A2,2 0 0,0 4,18H0V20H24V18H20Z",p3="M12,17C10.89,17 10,16.1 10,15C10,13.89 10.89,13 12,13A2,2 0 0,1 14,15A2,2 0 0,1 12,17M18,20V10H6V20H18M18,8A2,2 0 0,1 20,10V20A2,2 0 0,1 18,22H6C4.89,22 4,21.1 4,20V10C4,8.89 4.89,8 6,8H7V6A5,5 0 0,1 12,1A5,5 0 0,1 17,6V8H18M12,3A3,3 0 0,0 9,6V8H15V6A3,3 0 0,0 12,3Z",m3="M15.5,14H14.71L14.43,13.73C15.41,12.59 16,11.11 16,9.5A6.5,6.5 0 0,0 9.5,3A6.5,6.5 0 0,0 3,9.5A6.5,6.5 0 0,0 9.5,16C11.11,16 12.59,15.41 13.73,14.43L14,14.71V15.5L19,20.5L20.5,19L15.5,14M9.5,14C7,14 5,12 5,9.5C5,7 7,5 9.5,5C12,5 14,7 14,9.5C14,12 12,14 9.5,14M7,9H12V10H7V9Z",l3="M15.5,14L20.5,19L19,20.5L14,15.5V14.71L13.73,14.43C12.59,15.41 11.11,16 9.5,16A6.5,6.5 0 0,1 3,9.5A6.5,6.5 0 0,1 9.5,3A6.5,6.5 0 0,1 16,9.5C16,11.11 15.41,12.59 14.43,13.73L14.71,14H15.5M9.5,14C12,14 14,12 14,9.5C14,7 12,5 9.5,5C7,5 5,7 5,9.5C5,12 7,14 9.5,14M12,10H10V12H9V10H7V9H9V7H10V9H12V10Z",v3="M3,6H21V8H3V6M3,11H21V13H3V11M3,16H21V18H3V16Z",s3="M19,13H5V11H19V13Z",W2="M14.06,9L15,9.94L5.92,19H5V18.08L14.06,9M17.66,3C17.41,3 17.15,3.1 16.96,3.29L15.13,5.12L18.88,8.87L20.71,7.04C21.1,6.65 21.1,6 20.71,5.63L18.37,3.29C18.17,3.09 17.92,3 17.66,3M14.06,6.19L3,17.25V21H6.75L17.81,9.94L14.06,6.19Z",I2="M19,13H13V19H11V13H5V11H11V5H13V11H19V13Z",x3="M19 19C19 20.11 18.11 21 17 21H7C5.9 21 5 20.11 5 19V12H3V10H21V12H19M8 1.5C6.15 1.5 4.65 3 4.65 4.85C4.65 6.7 6.15 8.2 8 8.2H9.53C9.92 8.2 10.29 8.3 10.61 8.5H12.63C12.05 7.45 10.86 6.75 9.53 6.75H8C7 6.75 6.15 5.77 6.15 4.75C6.15 3.73 7 3 8 3M12.85 2C12.85 3 12 3.85 11 3.85V5.35C12.92 5.35 14.5 6.7 14.89 8.5H16.42C16.12 6.67 14.96 5.15 13.35 4.38C13.97 3.77 14.35 2.93 14.35 2Z",u3="M12 3L1 9L5 11.18V17.18L12 21L19 17.18V11.18L21 10.09V17H23V9L12 3M18.82 9L12 12.72L5.18 9L12 5.28L18.82 9M17 16L12 18.72L7 16V12.27L12 15L17 12.27V16Z",Z3="M21,14V15C21,16.91 19.93,18.57 18.35,19.41L19,22H17L16.5,20C16.33,20 16.17,20 16,20H8C7.83,20 7.67,20 7.5,20L7,22H5L5.65,19.41C4.07,18.57 3,16.91 3,15V14H2V12H20V5A1,1 0 0,0 19,4C18.5,4 18.12,4.34 18,4.79C18.63,5.33 19,6.13 19,7H13A3,3 0 0,1 16,4C16.06,4 16.11,4 16.17,4C16.58,2.84 17.69,2 19,2A3,3 0 0,1 22,5V14H21V14M19,14H5V15A3,3 0 0,0 8,18H16A3,3 0 0,0 19,15V14Z",c3="M20,20A1,1 0 0,1 21,21A1,1 0 0,1 20,22A1,1 0 0,1 19,21A1,1 0 0,1 20,20M16,20A1,1 0 0,1 17,21A1,1 0 0,1 16,22A1,1 0 0,1 15,21A1,1 0 0,1 16,20M12,20A1,1 0 0,1 13,21A1,1 0 0,1 12,22A1,1 0 0,1 11,21A1,1 0 0,1 12,20M8,20A1,1 0 0,1 9,21A1,1 0 0,1 8,22A1,1 0 0,1 7,21A1,1 0 0,1 8,20M4,20A1,1 0 0,1 5,21A1,1 0 0,1 4,22A1,1 0 0,1 3,21A1,1 0 0,1 4,20M6,17A1,1 0 0,1 7,18A1,1 0 0,1 6,19H6A1,1 0 0,1 5,18A1,1 0 0,1 6,17H6M10,17A1,1 0 0,1 11,18A1,1 0 0,1 10,19A1,1 0 0,1 9,18A1,1 0 0,1 10,17M14,17A1,1 0 0,1 15,18A1,1 0 0,1 14,19A1,1 0 0,1 13,18A1,1 0 0,1 14,17M18,17A1,1 0 0,1 19,18A1,1 0 0,1 18,19A1,1 0 0,1 17,18A1,1 0 0,1 18,17M8,14A1,1 0 0,1 9,15A1,1 0 0,1 8,16A1,1 0 0,1 7,15A1,1 0 0,1 8,14M12,14A1,1 0 0,1 13,15A1,1 0 0,1 12,16A1,1 0 0,1 11,15A1,1 0 0,1 12,14M16,14A1,1 0 0,1 17,15A1,1 0 0,1 16,16A1,1 0 0,1 15,15A1,1 0 0,1 16,14M19,12H5V10H19V12M17.92,9H6.08C6.5,6.5 8.5,4.5 11,4.08V2H13V4.08C15.5,4.5 17.5,6.5 17.92,9Z",S3="M15 0L14.38 1.37L13 2L14.38 2.63L15 4L15.63 2.63L17 2L15.63 1.37L15 0M10.5 2L9.41 4.41L7 5.5L9.41 6.59L10.5 9L11.6 6.59L14 5.5L11.6 4.41L10.5 2M18.89 5.14C17.56 5.06 16.04 5.65 14.84 6.84C13.25 8.43 12.75 10.58 13.46 12.11L3.7 21.87L5.11 23.28L12 16.41L18.88 23.29L20.29 21.88L13.41 15L14.88 13.53C16.41 14.24 18.56 13.74 20.15 12.15C22.06 10.24 22.43 7.5 20.96 6.03C20.41 5.5 19.68 5.19 18.89 5.14M3.91 5.5C2.35 7.06 2.35 9.59 3.91 11.16L8.1 15.34L10.93 12.5L3.91 5.5Z",h3="M11,9H9V2H7V9H5V2H3V9C3,11.12 4.66,12.84 6.75,12.97V22H9.25V12.97C11.34,12.84 13,11.12 13,9V2H11V9M16,6V14H18.5V22H21V2C18.24,2 16,4.24 16,6Z",g3="M12.5 7C12.5 5.89 13.39 5 14.5 5H18C19.1 5 20 5.9 20 7V9.16C18.84 9.57 18 10.67 18 11.97V14H12.5V7M6 11.96V14H11.5V7C11.5 5.89 10.61 5 9.5 5H6C4.9 5 4 5.9 4 7V9.15C5.16 9.56 6 10.67 6 11.96M20.66 10.03C19.68 10.19 19 11.12 19 12.12V15H5V12C5 10.9 4.11 10 3 10S1 10.9 1 12V17C1 18.1 1.9 19 3 19V21H5V19H19V21H21V19C22.1 19 23 18.1 23 17V12C23 10.79 21.91 9.82 20.66 10.03Z",f3="M21 9V7C21 5.35 19.65 4 18 4H14C13.23 4 12.53 4.3 12 4.78C11.47 4.3 10.77 4 10 4H6C4.35 4 3 5.35 3 7V9C1.35 9 0 10.35 0 12V17C0 18.65 1.35 20 3 20V22H5V20H19V22H21V20C22.65 20 24 18.65 24 17V12C24 10.35 22.65 9 21 9M14 6H18C18.55 6 19 6.45 19 7V9.78C18.39 10.33 18 11.12 18 12V14H13V7C13 6.45 13.45 6 14 6M5 7C5 6.45 5.45 6 6 6H10C10.55 6 11 6.45 11 7V14H6V12C6 11.12 5.61 10.33 5 9.78V7M22 17C22 17.55 21.55 18 21 18H3C2.45 18 2 17.55 2 17V12C2 11.45 2.45 11 3 11S4 11.45 4 12V16H20V12C20 11.45 20.45 11 21 11S22 11.45 22 12V17Z",O3="M12 22H6A2 2 0 0 1 8 20V8H2V5H16V8H10V20A2 2 0 0 1 12 22M22 2V22H20V15H15V22H13V14A2 2 0 0 1 15 12H20V2Z",k3="M21,17H3V5H21M21,3H3A2,2 0 0,0 1,5V17A2,2 0 0,0 3,19H8V21H16V19H21A2,2 0 0,0 23,17V5A2,2 0 0,0 21,3Z",y3="M20 2H4C2.9 2 2 2.9 2 4V20C2 21.11 2.9 22 4 22H20C21.11 22 22 21.11 22 20V4C22 2.9 21.11 2 20 2M4 6L6 4H10.9L4 10.9V6M4 13.7L13.7 4H18.6L4 18.6V13.7M20 18L18 20H13.1L20 13.1V18M20 10.3L10.3 20H5.4L20 5.4V10.3Z",b3="M6,2H18V8H18V8L14,12L18,16V16H18V22H6V16H6V16L10,12L6,8V8H6V2M16,16.5L12,12.5L8,16.5V20H16V16.5M12,11.5L16,7.5V4H8V7.5L12,11.5M10,6H14V6.75L12,8.75L10,6.75V6Z",U2="M9,22H17V19.5C19.41,17.87 21,15.12 21,12V4A2,2 0 0,0 19,2H15C13.89,2 13,2.9 13,4V12H3C3,15.09 5,18 9,19.5V22M5.29,14H18.71C18.14,15.91 16.77,17.5 15,18.33V20H11V18.33C9,18 5.86,15.91 5.29,14M15,4H19V12H15V4M16,5V8H18V5H16Z",w3="M10.5,3C8,3 6,5 6,7.5C6,8.11 6.13,8.71 6.37,9.27C5.5,10.12 5,11.28 5,12.5C5,15 7,17 9.5,17C10,17 10.5,16.89 11,16.72V21H13V15.77C13.5,15.91 14,16 14.5,16A5.5,5.5 0 0,0 20,10.5A5.5,5.5 0 0,0 14.5,5C14.41,5 14.33,5 14.24,5C13.41,3.76 12,3 10.5,3M10.5,5C11.82,5 12.91,6.03 13,7.35C13.46,7.12 14,7 14.5,7A3.5,3.5 0 0,1 18,10.5A3.5,3.5 0 0,1 14.5,14C13.54,14 12.63,13.61 11.96,12.91C11.76,14.12 10.72,15 9.5,15A2.5,2.5 0 0,1 7,12.5C7,11.12 7.8,10.54 9,9.79C8.2,8.76 8,8.16 8,7.5A2.5,2.5 0 0,1 10.5,5Z",B3="M12.5,8C9.85,8 7.45,9 5.6,10.6L2,7V16H11L7.38,12.38C8.77,11.22 10.54,10.5 12.5,10.5C16.04,10.5 19.05,12.81 20.1,16L22.47,15.22C21.08,11.03 17.15,8 12.5,8Z",P3="M14.83,11.17C16.39,12.73 16.39,15.27 14.83,16.83C13.27,18.39 10.73,18.39 9.17,16.83L14.83,11.17M6,2H18A2,2 0 0,1 20,4V20A2,2 0 0,1 18,22H6A2,2 0 0,1 4,20V4A2,2 0 0,1 6,2M7,4A1,1 0 0,0 6,5A1,1 0 0,0 7,6A1,1 0 0,0 8,5A1,1 0 0,0 7,4M10,4A1,1 0 0,0 9,5A1,1 0 0,0 10,6A1,1 0 0,0 11,5A1,1 0 0,0 10,4M12,8A6,6 0 0,0 6,14A6,6 0 0,0 12,20A6,6 0 0,0 18,14A6,6 0 0,0 12,8Z",T3="M17.75,4.09L15.22,6.03L16.13,9.09L13.5,7.28L10.87,9.09L11.78,6.03L9.25,4.09L12.44,4L13.5,1L14.56,4L17.75,4.09M21.25,11L19.61,12.25L20.2,14.23L18.5,13.06L16.8,14.23L17.39,12.25L15.75,11L17.81,10.95L18.5,9L19.19,10.95L21.25,11M18.97,15.95C19.8,15.87 20.69,17.05 20.16,17.8C19.84,18.25 19.5,18.67 19.08,19.07C15.17,23 8.84,23 4.94,19.07C1.03,15.17 1.03,8.83 4.94,4.93C5.34,4.53 5.76,4.17 6.21,3.85C6.96,3.32 8.14,4.21 8.06,5.04C7.79,7.9 8.75,10.87 10.95,13.06C13.14,15.26 16.1,16.22 18.97,15.95M17.33,17.97C14.5,17.81 11.7,16.64 9.53,14.5C7.36,12.31 6.2,9.5 6.04,6.68C3.23,9.82 3.34,14.64 6.35,17.66C9.37,20.67 14.19,20.78 17.33,17.97Z",R3="M3,12H7A5,5 0 0,1 12,7A5,5 0 0,1 17,12H21A1,1 0 0,1 22,13A1,1 0 0,1 21,14H3A1,1 0 0,1 2,13A1,1 0 0,1 3,12M15,12A3,3 0 0,0 12,9A3,3 0 0,0 9,12H15M12,2L14.39,5.42C13.65,5.15 12.84,5 12,5C11.16,5 10.35,5.15 9.61,5.42L12,2M3.34,7L7.5,6.65C6.9,7.16 6.36,7.78 5.94,8.5C5.5,9.24 5.25,10 5.11,10.79L3.34,7M20.65,7L18.88,10.79C18.74,10 18.47,9.23 18.05,8.5C17.63,7.78 17.1,7.15 16.5,6.64L20.65,7M12.71,16.3L15.82,19.41C16.21,19.8 16.21,20.43 15.82,20.82C15.43,21.21 14.8,21.21 14.41,20.82L12,18.41L9.59,20.82C9.2,21.21 8.57,21.21 8.18,20.82C7.79,20.43 7.79,19.8 8.18,19.41L11.29,16.3C11.5,16.1 11.74,16 12,16C12.26,16 12.5,16.1 12.71,16.3Z"});var z2,_2,x5,F3,v2,E3,s,D3,u5,Z5=n(()=>{z2=globalThis,_2=z2.ShadowRoot&&(z2.ShadyCSS===void 0||z2.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,x5=Symbol(),F3=new WeakMap,v2=class{constructor(C,H,V){if(this._$cssResult$=!0,V!==x5)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=C,this.t=H}get styleSheet(){let C=this.o,H=this.t;if(_2&&C===void 0){let V=H!==void 0&&H.length===1;V&&(C=F3.get(H)),C===void 0&&((this.o=C=new CSSStyleSheet).replaceSync(this.cssText),V&&F3.set(H,C))}return C}toString(){return this.cssText}},E3=e=>new v2(typeof e=="string"?e:e+"",void 0,x5),s=(e,...C)=>{let H=e.length===1?e[0]:C.reduce((V,L,M)=>V+(r=>{if(r._$cssResult$===!0)return r.cssText;if(typeof r=="number")return r;throw Error("Value passed to 'css' function must be a 'css' function result: "+r+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(L)+e[M+1],e[0]);return new v2(H,e,x5)},D3=(e,C)=>{if(_2)e.adoptedStyleSheets=C.map(H=>H instanceof CSSStyleSheet?H:H.styleSheet);else for(let H of C){let V=document.createElement("style"),L=z2.litNonce;L!==void 0&&V.setAttribute("nonce",L),V.textContent=H.cssText,e.appendChild(V)}},u5=_2?e=>e:e=>e instanceof CSSStyleSheet?(C=>{let H="";for(let V of C.cssRules)H+=V.cssText;return E3(H)})(e):e});var j7,K7,X7,J7,Y7,C4,G2,$3,H4,V4,s2,x2,C2,N3,l1,H2=n(()=>{Z5();Z5();({is:j7,defineProperty:K7,getOwnPropertyDescriptor:X7,getOwnPropertyNames:J7,getOwnPropertySymbols:Y7,getPrototypeOf:C4}=Object),G2=globalThis,$3=G2.trustedTypes,H4=$3?$3.emptyScript:"",V4=G2.reactiveElementPolyfillSupport,s2=(e,C)=>e,x2={toAttribute(e,C){switch(C){case Boolean:e=e?H4:null;break;case Object:case Array:e=e==null?e:JSON.stringify(e)}return e},fromAttribute(e,C){let H=e;switch(C){case Boolean:H=e!==null;break;case Number:H=e===null?null:Number(e);break;case Object:case Array:try{H=JSON.parse(e)}catch{H=null}}return H}},C2=(e,C)=>!j7(e,C),N3={attribute:!0,type:String,converter:x2,reflect:!1,useDefault:!1,hasChanged:C2};Symbol.metadata??=Symbol("metadata"),G2.litPropertyMetadata??=new WeakMap;l1=class extends HTMLElement{static addInitializer(C){this._$Ei(),(this.l??=[]).push(C)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(C,H=N3){if(H.state&&(H.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(C)&&((H=Object.create(H)).wrapped=!0),this.elementProperties.set(C,H),!H.noAccessor){let V=Symbol(),L=this.getPropertyDescriptor(C,V,H);L!==void 0&&K7(this.prototype,C,L)}}static getPropertyDescriptor(C,H,V){let{get:L,set:M}=X7(this.prototype,C)??{get(){return this[H]},set(r){this[H]=r}};return{get:L,set(r){let i=L?.call(this);M?.call(this,r),this.requestUpdate(C,i,V)},configurable:!0,enumerable:!0}}static getPropertyOptions(C){return this.elementProperties.get(C)??N3}static _$Ei(){if(this.hasOwnProperty(s2("elementProperties")))return;let C=C4(this);C.finalize(),C.l!==void 0&&(this.l=[...C.l]),this.elementProperties=new Map(C.elementProperties)}static finalize(){if(this.hasOwnProperty(s2("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(s2("properties"))){let H=this.properties,V=[...J7(H),...Y7(H)];for(let L of V)this.createProperty(L,H[L])}let C=this[Symbol.metadata];if(C!==null){let H=litPropertyMetadata.get(C);if(H!==void 0)for(let[V,L]of H)this.elementProperties.set(V,L)}this._$Eh=new Map;for(let[H,V]of this.elementProperties){let L=this._$Eu(H,V);L!==void 0&&this._$Eh.set(L,H)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(C){let H=[];if(Array.isArray(C)){let V=new Set(C.flat(1/0).reverse());for(let L of V)H.unshift(u5(L))}else C!==void 0&&H.push(u5(C));return H}static _$Eu(C,H){let V=H.attribute;return V===!1?void 0:typeof V=="string"?V:typeof C=="string"?C.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(C=>this.enableUpdating=C),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(C=>C(this))}addController(C){(this._$EO??=new Set).add(C),this.renderRoot!==void 0&&this.isConnected&&C.hostConnected?.()}removeController(C){this._$EO?.delete(C)}_$E_(){let C=new Map,H=this.constructor.elementProperties;for(let V of H.keys())this.hasOwnProperty(V)&&(C.set(V,this[V]),delete this[V]);C.size>0&&(this._$Ep=C)}createRenderRoot(){let C=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return D3(C,this.constructor.elementStyles),C}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(C=>C.hostConnected?.())}enableUpdating(C){}disconnectedCallback(){this._$EO?.forEach(C=>C.hostDisconnected?.())}attributeChangedCallback(C,H,V){this._$AK(C,V)}_$ET(C,H){let V=this.constructor.elementProperties.get(C),L=this.constructor._$Eu(C,V);if(L!==void 0&&V.reflect===!0){let M=(V.converter?.toAttribute!==void 0?V.converter:x2).toAttribute(H,V.type);this._$Em=C,M==null?this.removeAttribute(L):this.setAttribute(L,M),this._$Em=null}}_$AK(C,H){let V=this.constructor,L=V._$Eh.get(C);if(L!==void 0&&this._$Em!==L){let M=V.getPropertyOptions(L),r=typeof M.converter=="function"?{fromAttribute:M.converter}:M.converter?.fromAttribute!==void 0?M.converter:x2;this._$Em=L;let i=r.fromAttribute(H,M.type);this[L]=i??this._$Ej?.get(L)??i,this._$Em=null}}requestUpdate(C,H,V,L=!1,M){if(C!==void 0){let r=this.constructor;if(L===!1&&(M=this[C]),V??=r.getPropertyOptions(C),!((V.hasChanged??C2)(M,H)||V.useDefault&&V.reflect&&M===this._$Ej?.get(C)&&!this.hasAttribute(r._$Eu(C,V))))return;this.C(C,H,V)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(C,H,{useDefault:V,reflect:L,wrapped:M},r){V&&!(this._$Ej??=new Map).has(C)&&(this._$Ej.set(C,r??H??this[C]),M!==!0||r!==void 0)||(this._$AL.has(C)||(this.hasUpdated||V||(H=void 0),this._$AL.set(C,H)),L===!0&&this._$Em!==C&&(this._$Eq??=new Set).add(C))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(H){Promise.reject(H)}let C=this.scheduleUpdate();return C!=null&&await C,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[L,M]of this._$Ep)this[L]=M;this._$Ep=void 0}let V=this.constructor.elementProperties;if(V.size>0)for(let[L,M]of V){let{wrapped:r}=M,i=this[L];r!==!0||this._$AL.has(L)||i===void 0||this.C(L,void 0,M,i)}}let C=!1,H=this._$AL;try{C=this.shouldUpdate(H),C?(this.willUpdate(H),this._$EO?.forEach(V=>V.hostUpdate?.()),this.update(H)):this._$EM()}catch(V){throw C=!1,this._$EM(),V}C&&this._$AE(H)}willUpdate(C){}_$AE(C){this._$EO?.forEach(H=>H.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(C)),this.updated(C)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(C){return!0}update(C){this._$Eq&&=this._$Eq.forEach(H=>this._$ET(H,this[H])),this._$EM()}updated(C){}firstUpdated(C){}};l1.elementStyles=[],l1.shadowRootOptions={mode:"open"},l1[s2("elementProperties")]=new Map,l1[s2("finalized")]=new Map,V4?.({ReactiveElement:l1}),(G2.reactiveElementVersions??=[]).push("2.1.2")});function Y3(e,C){if(!y5(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return I3!==void 0?I3.createHTML(C):C}function V2(e,C,H=e,V){if(C===t1)return C;let L=V!==void 0?H._$Co?.[V]:H._$Cl,M=c2(C)?void 0:C._$litDirective$;return L?.constructor!==M&&(L?._$AO?.(!1),M===void 0?L=void 0:(L=new M(e),L._$AT(e,H,V)),V!==void 0?(H._$Co??=[])[V]=L:H._$Cl=L),L!==void 0&&(C=V2(e,L._$AS(e,C.values),L,V)),C}var k5,W3,Q2,I3,q3,g1,j3,L4,W1,Z2,c2,y5,e4,c5,u2,U3,z3,$1,_3,G3,K3,b5,t,X3,J3,t1,A,Q3,N1,M4,S2,S5,h2,L2,h5,g5,f5,O5,r4,C0,e2=n(()=>{k5=globalThis,W3=e=>e,Q2=k5.trustedTypes,I3=Q2?Q2.createPolicy("lit-html",{createHTML:e=>e}):void 0,q3="$lit$",g1=`lit$${Math.random().toFixed(9).slice(2)}$`,j3="?"+g1,L4=`<${j3}>`,W1=document,Z2=()=>W1.createComment(""),c2=e=>e===null||typeof e!="object"&&typeof e!="function",y5=Array.isArray,e4=e=>y5(e)||typeof e?.[Symbol.iterator]=="function",c5=`[ 	
\f\r]`,u2=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,U3=/-->/g,z3=/>/g,$1=RegExp(`>|${c5}(?:([^\\s"'>=/]+)(${c5}*=${c5}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),_3=/'/g,G3=/"/g,K3=/^(?:script|style|textarea|title)$/i,b5=e=>(C,...H)=>({_$litType$:e,strings:C,values:H}),t=b5(1),X3=b5(2),J3=b5(3),t1=Symbol.for("lit-noChange"),A=Symbol.for("lit-nothing"),Q3=new WeakMap,N1=W1.createTreeWalker(W1,129);M4=(e,C)=>{let H=e.length-1,V=[],L,M=C===2?"<svg>":C===3?"<math>":"",r=u2;for(let i=0;i<H;i++){let o=e[i],a,d,m=-1,u=0;for(;u<o.length&&(r.lastIndex=u,d=r.exec(o),d!==null);)u=r.lastIndex,r===u2?d[1]==="!--"?r=U3:d[1]!==void 0?r=z3:d[2]!==void 0?(K3.test(d[2])&&(L=RegExp("</"+d[2],"g")),r=$1):d[3]!==void 0&&(r=$1):r===$1?d[0]===">"?(r=L??u2,m=-1):d[1]===void 0?m=-2:(m=r.lastIndex-d[2].length,a=d[1],r=d[3]===void 0?$1:d[3]==='"'?G3:_3):r===G3||r===_3?r=$1:r===U3||r===z3?r=u2:(r=$1,L=void 0);let S=r===$1&&e[i+1].startsWith("/>")?" ":"";M+=r===u2?o+L4:m>=0?(V.push(a),o.slice(0,m)+q3+o.slice(m)+g1+S):o+g1+(m===-2?i:S)}return[Y3(e,M+(e[H]||"<?>")+(C===2?"</svg>":C===3?"</math>":"")),V]},S2=class e{constructor({strings:C,_$litType$:H},V){let L;this.parts=[];let M=0,r=0,i=C.length-1,o=this.parts,[a,d]=M4(C,H);if(this.el=e.createElement(a,V),N1.currentNode=this.el.content,H===2||H===3){let m=this.el.content.firstChild;m.replaceWith(...m.childNodes)}for(;(L=N1.nextNode())!==null&&o.length<i;){if(L.nodeType===1){if(L.hasAttributes())for(let m of L.getAttributeNames())if(m.endsWith(q3)){let u=d[r++],S=L.getAttribute(m).split(g1),q=/([.?@])?(.*)/.exec(u);o.push({type:1,index:M,name:q[2],strings:S,ctor:q[1]==="."?h5:q[1]==="?"?g5:q[1]==="@"?f5:L2}),L.removeAttribute(m)}else m.startsWith(g1)&&(o.push({type:6,index:M}),L.removeAttribute(m));if(K3.test(L.tagName)){let m=L.textContent.split(g1),u=m.length-1;if(u>0){L.textContent=Q2?Q2.emptyScript:"";for(let S=0;S<u;S++)L.append(m[S],Z2()),N1.nextNode(),o.push({type:2,index:++M});L.append(m[u],Z2())}}}else if(L.nodeType===8)if(L.data===j3)o.push({type:2,index:M});else{let m=-1;for(;(m=L.data.indexOf(g1,m+1))!==-1;)o.push({type:7,index:M}),m+=g1.length-1}M++}}static createElement(C,H){let V=W1.createElement("template");return V.innerHTML=C,V}};S5=class{constructor(C,H){this._$AV=[],this._$AN=void 0,this._$AD=C,this._$AM=H}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(C){let{el:{content:H},parts:V}=this._$AD,L=(C?.creationScope??W1).importNode(H,!0);N1.currentNode=L;let M=N1.nextNode(),r=0,i=0,o=V[0];for(;o!==void 0;){if(r===o.index){let a;o.type===2?a=new h2(M,M.nextSibling,this,C):o.type===1?a=new o.ctor(M,o.name,o.strings,this,C):o.type===6&&(a=new O5(M,this,C)),this._$AV.push(a),o=V[++i]}r!==o?.index&&(M=N1.nextNode(),r++)}return N1.currentNode=W1,L}p(C){let H=0;for(let V of this._$AV)V!==void 0&&(V.strings!==void 0?(V._$AI(C,V,H),H+=V.strings.length-2):V._$AI(C[H])),H++}},h2=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(C,H,V,L){this.type=2,this._$AH=A,this._$AN=void 0,this._$AA=C,this._$AB=H,this._$AM=V,this.options=L,this._$Cv=L?.isConnected??!0}get parentNode(){let C=this._$AA.parentNode,H=this._$AM;return H!==void 0&&C?.nodeType===11&&(C=H.parentNode),C}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(C,H=this){C=V2(this,C,H),c2(C)?C===A||C==null||C===""?(this._$AH!==A&&this._$AR(),this._$AH=A):C!==this._$AH&&C!==t1&&this._(C):C._$litType$!==void 0?this.$(C):C.nodeType!==void 0?this.T(C):e4(C)?this.k(C):this._(C)}O(C){return this._$AA.parentNode.insertBefore(C,this._$AB)}T(C){this._$AH!==C&&(this._$AR(),this._$AH=this.O(C))}_(C){this._$AH!==A&&c2(this._$AH)?this._$AA.nextSibling.data=C:this.T(W1.createTextNode(C)),this._$AH=C}$(C){let{values:H,_$litType$:V}=C,L=typeof V=="number"?this._$AC(C):(V.el===void 0&&(V.el=S2.createElement(Y3(V.h,V.h[0]),this.options)),V);if(this._$AH?._$AD===L)this._$AH.p(H);else{let M=new S5(L,this),r=M.u(this.options);M.p(H),this.T(r),this._$AH=M}}_$AC(C){let H=Q3.get(C.strings);return H===void 0&&Q3.set(C.strings,H=new S2(C)),H}k(C){y5(this._$AH)||(this._$AH=[],this._$AR());let H=this._$AH,V,L=0;for(let M of C)L===H.length?H.push(V=new e(this.O(Z2()),this.O(Z2()),this,this.options)):V=H[L],V._$AI(M),L++;L<H.length&&(this._$AR(V&&V._$AB.nextSibling,L),H.length=L)}_$AR(C=this._$AA.nextSibling,H){for(this._$AP?.(!1,!0,H);C!==this._$AB;){let V=W3(C).nextSibling;W3(C).remove(),C=V}}setConnected(C){this._$AM===void 0&&(this._$Cv=C,this._$AP?.(C))}},L2=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(C,H,V,L,M){this.type=1,this._$AH=A,this._$AN=void 0,this.element=C,this.name=H,this._$AM=L,this.options=M,V.length>2||V[0]!==""||V[1]!==""?(this._$AH=Array(V.length-1).fill(new String),this.strings=V):this._$AH=A}_$AI(C,H=this,V,L){let M=this.strings,r=!1;if(M===void 0)C=V2(this,C,H,0),r=!c2(C)||C!==this._$AH&&C!==t1,r&&(this._$AH=C);else{let i=C,o,a;for(C=M[0],o=0;o<M.length-1;o++)a=V2(this,i[V+o],H,o),a===t1&&(a=this._$AH[o]),r||=!c2(a)||a!==this._$AH[o],a===A?C=A:C!==A&&(C+=(a??"")+M[o+1]),this._$AH[o]=a}r&&!L&&this.j(C)}j(C){C===A?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,C??"")}},h5=class extends L2{constructor(){super(...arguments),this.type=3}j(C){this.element[this.name]=C===A?void 0:C}},g5=class extends L2{constructor(){super(...arguments),this.type=4}j(C){this.element.toggleAttribute(this.name,!!C&&C!==A)}},f5=class extends L2{constructor(C,H,V,L,M){super(C,H,V,L,M),this.type=5}_$AI(C,H=this){if((C=V2(this,C,H,0)??A)===t1)return;let V=this._$AH,L=C===A&&V!==A||C.capture!==V.capture||C.once!==V.once||C.passive!==V.passive,M=C!==A&&(V===A||L);L&&this.element.removeEventListener(this.name,this,V),M&&this.element.addEventListener(this.name,this,C),this._$AH=C}handleEvent(C){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,C):this._$AH.handleEvent(C)}},O5=class{constructor(C,H,V){this.element=C,this.type=6,this._$AN=void 0,this._$AM=H,this.options=V}get _$AU(){return this._$AM._$AU}_$AI(C){V2(this,C)}},r4=k5.litHtmlPolyfillSupport;r4?.(S2,h2),(k5.litHtmlVersions??=[]).push("3.3.3");C0=(e,C,H)=>{let V=H?.renderBefore??C,L=V._$litPart$;if(L===void 0){let M=H?.renderBefore??null;V._$litPart$=L=new h2(C.insertBefore(Z2(),M),M,void 0,H??{})}return L._$AI(e),L}});var w5,f,t4,H0=n(()=>{H2();H2();e2();e2();w5=globalThis,f=class extends l1{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let C=super.createRenderRoot();return this.renderOptions.renderBefore??=C.firstChild,C}update(C){let H=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(C),this._$Do=C0(H,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return t1}};f._$litElement$=!0,f.finalized=!0,w5.litElementHydrateSupport?.({LitElement:f});t4=w5.litElementPolyfillSupport;t4?.({LitElement:f});(w5.litElementVersions??=[]).push("4.2.2")});var V0=n(()=>{});var c=n(()=>{H2();e2();H0();V0()});var h,L0=n(()=>{h=e=>(C,H)=>{H!==void 0?H.addInitializer(()=>{customElements.define(e,C)}):customElements.define(e,C)}});function x(e){return(C,H)=>typeof H=="object"?o4(e,C,H):((V,L,M)=>{let r=L.hasOwnProperty(M);return L.constructor.createProperty(M,V),r?Object.getOwnPropertyDescriptor(L,M):void 0})(e,C,H)}var i4,o4,B5=n(()=>{H2();i4={attribute:!0,type:String,converter:x2,reflect:!1,hasChanged:C2},o4=(e=i4,C,H)=>{let{kind:V,metadata:L}=H,M=globalThis.litPropertyMetadata.get(L);if(M===void 0&&globalThis.litPropertyMetadata.set(L,M=new Map),V==="setter"&&((e=Object.create(e)).wrapped=!0),M.set(H.name,e),V==="accessor"){let{name:r}=H;return{set(i){let o=C.get.call(this);C.set.call(this,i),this.requestUpdate(r,o,e,!0,i)},init(i){return i!==void 0&&this.C(r,void 0,e,i),i}}}if(V==="setter"){let{name:r}=H;return function(i){let o=this[r];C.call(this,i),this.requestUpdate(r,o,e,!0,i)}}throw Error("Unsupported decorator location: "+V)}});function w(e){return x({...e,state:!0,attribute:!1})}var e0=n(()=>{B5();});var M0=n(()=>{});var f1,M2=n(()=>{f1=(e,C,H)=>(H.configurable=!0,H.enumerable=!0,Reflect.decorate&&typeof C!="object"&&Object.defineProperty(e,C,H),H)});function r2(e,C){return(H,V,L)=>{let M=r=>r.renderRoot?.querySelector(e)??null;if(C){let{get:r,set:i}=typeof V=="object"?H:L??(()=>{let o=Symbol();return{get(){return this[o]},set(a){this[o]=a}}})();return f1(H,V,{get(){let o=r.call(this);return o===void 0&&(o=M(this),(o!==null||this.hasUpdated)&&i.call(this,o)),o}})}return f1(H,V,{get(){return M(this)}})}}var r0=n(()=>{M2();});function t0(e){return(C,H)=>f1(C,H,{get(){return(this.renderRoot??(a4??=document.createDocumentFragment())).querySelectorAll(e)}})}var a4,i0=n(()=>{M2();});var o0=n(()=>{M2();});var a0=n(()=>{M2();});var A0=n(()=>{M2();});var F=n(()=>{L0();B5();e0();M0();r0();i0();o0();a0();A0()});var d0,n0=n(()=>{d0={household:{en:"Household",de:"Haushalt",fr:"Foyer",nl:"Huishouden",es:"Hogar"},everyone:{en:"Everyone",de:"Alle",fr:"Tout le monde",nl:"Iedereen",es:"Todos"},unavailable:{en:"Unavailable",de:"Nicht verf\xFCgbar",fr:"Indisponible",nl:"Niet beschikbaar",es:"No disponible"},activity:{en:"Activity",de:"Aktivit\xE4t",fr:"Activit\xE9",nl:"Activiteit",es:"Actividad"},whose:{en:"Whose activity",de:"Wessen Aktivit\xE4t",fr:"Activit\xE9 de qui",nl:"Wiens activiteit",es:"Actividad de qui\xE9n"},close:{en:"Close",de:"Schlie\xDFen",fr:"Fermer",nl:"Sluiten",es:"Cerrar"},today:{en:"Today",de:"Heute",fr:"Aujourd\u2019hui",nl:"Vandaag",es:"Hoy"},yesterday:{en:"Yesterday",de:"Gestern",fr:"Hier",nl:"Gisteren",es:"Ayer"},sure:{en:"{percent} sure",de:"{percent} sicher",fr:"s\xFBr \xE0 {percent}",nl:"{percent} zeker",es:"{percent} de certeza"},underAMinute:{en:"under a minute",de:"unter 1 Min.",fr:"moins d\u2019une minute",nl:"minder dan 1 min",es:"menos de un minuto"},minutes:{en:"{minutes} min",de:"{minutes} Min.",fr:"{minutes} min",nl:"{minutes} min",es:"{minutes} min"},hours:{en:"{hours} h",de:"{hours} Std.",fr:"{hours} h",nl:"{hours} u",es:"{hours} h"},days:{en:{one:"{count} day",other:"{count} days"},de:{one:"{count} Tag",other:"{count} Tage"},fr:{one:"{count} jour",other:"{count} jours"},nl:{one:"{count} dag",other:"{count} dagen"},es:{one:"{count} d\xEDa",other:"{count} d\xEDas"}},loading:{en:"Loading\u2026",de:"Wird geladen \u2026",fr:"Chargement\u2026",nl:"Laden\u2026",es:"Cargando\u2026"},tryAgain:{en:"Try again",de:"Erneut versuchen",fr:"R\xE9essayer",nl:"Opnieuw proberen",es:"Reintentar"},notLoaded:{en:"This could not be loaded",de:"Das konnte nicht geladen werden",fr:"Le chargement a \xE9chou\xE9",nl:"Dit kon niet worden geladen",es:"No se ha podido cargar"},notAllowed:{en:"Your account does not have permission for this.",de:"Dein Konto hat daf\xFCr keine Berechtigung.",fr:"Votre compte n\u2019a pas cette autorisation.",nl:"Je account heeft hier geen toestemming voor.",es:"Tu cuenta no tiene permiso para esto."},connectionLost:{en:"The connection to Home Assistant was lost.",de:"Die Verbindung zu Home Assistant wurde unterbrochen.",fr:"La connexion \xE0 Home Assistant a \xE9t\xE9 perdue.",nl:"De verbinding met Home Assistant is verbroken.",es:"Se ha perdido la conexi\xF3n con Home Assistant."},openSettings:{en:"Open settings",de:"Einstellungen \xF6ffnen",fr:"Ouvrir les param\xE8tres",nl:"Instellingen openen",es:"Abrir la configuraci\xF3n"},notRunning:{en:"Home Activity is not running",de:"Home Activity l\xE4uft nicht",fr:"Home Activity n\u2019est pas en marche",nl:"Home Activity is niet actief",es:"Home Activity no est\xE1 en marcha"},notRunningHint:{en:"Add or enable it under Devices & services.",de:"F\xFCge es unter Ger\xE4te & Dienste hinzu oder aktiviere es dort.",fr:"Ajoutez-le ou activez-le dans Appareils et services.",nl:"Voeg het toe of schakel het in onder Apparaten & diensten.",es:"A\xF1\xE1delo o act\xEDvalo en Dispositivos y servicios."},failed:{en:"Home Activity could not start",de:"Home Activity konnte nicht starten",fr:"Home Activity n\u2019a pas pu d\xE9marrer",nl:"Home Activity kon niet starten",es:"Home Activity no ha podido iniciarse"},failedHint:{en:"Its settings page and Repairs say why.",de:"Den Grund nennen die Einstellungsseite und die Reparaturen.",fr:"Sa page de param\xE8tres et les Corrections en donnent la raison.",nl:"De instellingenpagina en Reparaties vertellen waarom.",es:"Su p\xE1gina de configuraci\xF3n y Reparaciones indican el motivo."},starting:{en:"Getting to know your home",de:"Dein Zuhause wird kennengelernt",fr:"D\xE9couverte de votre logement",nl:"Je huis wordt verkend",es:"Conociendo tu casa"},startingHint:{en:"This shows as soon as it is ready.",de:"Sobald alles bereit ist, erscheint es hier.",fr:"Tout s\u2019affichera d\xE8s que ce sera pr\xEAt.",nl:"Dit verschijnt zodra het klaar is.",es:"Aparecer\xE1 en cuanto est\xE9 listo."},noAccess:{en:"No access",de:"Kein Zugriff",fr:"Acc\xE8s refus\xE9",nl:"Geen toegang",es:"Sin acceso"},noAccessHint:{en:"Your account may not read the entities that Home Activity uses.",de:"Dein Konto darf die Entit\xE4ten von Home Activity nicht lesen.",fr:"Votre compte ne peut pas lire les entit\xE9s qu\u2019utilise Home Activity.",nl:"Je account mag de entiteiten die Home Activity gebruikt niet lezen.",es:"Tu cuenta no puede leer las entidades que usa Home Activity."},undo:{en:"Undo",de:"R\xFCckg\xE4ngig",fr:"Annuler",nl:"Ongedaan maken",es:"Deshacer"},dismiss:{en:"Dismiss",de:"Ausblenden",fr:"Masquer",nl:"Verbergen",es:"Descartar"}}});function I1(){let[e]=g2().split("-");return n4.find(C=>C===e)??"en"}function q2(e,C){return e.replace(/{(\w+)}/g,(H,V)=>C[V]?.toLocaleString(g2())??H)}function v(e){return(C,H={})=>{let V=e[C][I1()];if(typeof V=="string")return q2(V,H);let L=new Intl.PluralRules(I1()).select(Number(H.count));return q2(V[L]??V.other,H)}}var n4,g2,g=n(()=>{"use strict";n4=["en","de","fr","nl","es"],g2=()=>document.documentElement.lang||"en"});var l,I=n(()=>{"use strict";n0();g();l=v(d0)});function K2(e,C){return new Date(Date.parse(e)+C*24*U*1e3).toISOString().slice(0,10)}function E(e){let C=Math.floor(e/k),H=Math.floor(C/60);if(C<1)return l("underAMinute");if(H<1)return l("minutes",{minutes:C});if(H>=48)return l("days",{count:Math.floor(H/24)});let V=l("hours",{hours:H});return C%60?`${V} ${l("minutes",{minutes:C%60})}`:V}var k,U,O,j2,j=n(()=>{"use strict";I();k=60,U=3600,O=()=>Date.now()/1e3,j2=class{constructor({locale:C,config:H}){this.formats=new Map;let V=Intl.DateTimeFormat().resolvedOptions().timeZone;this.timeZone=C.time_zone==="local"?V:H.time_zone,this.language=C.language;let L=Intl.DateTimeFormat(C.time_format==="system"?[]:C.language,{hour:"numeric"}).resolvedOptions().hour12,M=C.time_format==="12"||C.time_format!=="24"&&L;this.hourCycle=M?"h12":"h23"}format(C,H,V=this.language){let L=V+JSON.stringify(H),{timeZone:M,hourCycle:r}=this,i=this.formats.get(L)??Intl.DateTimeFormat(V,{timeZone:M,hourCycle:r,...H});return this.formats.set(L,i),i.format(C*1e3)}time(C){return this.format(C,{hour:"numeric",minute:"2-digit"})}hour(C){return this.hourCycle==="h12"?this.hourAlone(C):this.time(C)}hourAlone(C){return this.format(C,{hour:"numeric"})}reading(C){return this.format(C,{hour:"2-digit",minute:"2-digit",hourCycle:"h23"},"en")}moment(C,H,V){let L=(i,o)=>Date.parse(`${i}T${o}Z`)/1e3,M=i=>L(this.date(i),this.reading(i)),r=L(C,H);return[r-24*U,r+24*U].map(i=>r-(M(i)-i)).filter(i=>M(i)===r).sort((i,o)=>Math.abs(i-V)-Math.abs(o-V))[0]}timeOfDay(C){return this.format(C*k,{hour:"numeric",minute:"2-digit",timeZone:"UTC"})}span({start:C,end:H}){return`${this.time(C)} \u2013 ${this.time(H)}`}date(C){return this.format(C,{dateStyle:"short"},"sv")}calendarDay(C){let H={weekday:"short",day:"numeric",month:"short",timeZone:"UTC"},V=C.slice(0,4)===this.date(O()).slice(0,4)?void 0:"numeric";return this.format(Date.parse(C)/1e3,{...H,year:V})}dayName(C){let H=this.date(O());return C===H?l("today"):C===K2(H,-1)?l("yesterday"):this.calendarDay(C)}dayOf(C){return this.dayName(this.date(C))}}});function O1(e,C,H){e.dispatchEvent(new CustomEvent(C,{detail:H,bubbles:!0,composed:!0}))}function C1(e){e.ctrlKey||e.metaKey||e.shiftKey||(e.preventDefault(),history.pushState(null,"",e.currentTarget.href),O1(window,"location-changed"))}function H1(e){let{code:C,message:H}=e;return C==="unauthorized"?l("notAllowed"):H??l("connectionLost")}var i1=n(()=>{"use strict";I()});var t2=n(()=>{"use strict"});function Z(e){return t`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${e}></path></svg>`}function X2(e){return Z(d4[e.kind]??y3)}function z(e,C,H,V=!1){return t`<button class="round" aria-label=${C} title=${C} ?disabled=${V} @click=${H}>
    ${Z(e)}
  </button>`}var d4,D=n(()=>{"use strict";T();c();d4={bathroom:c3,bedroom:J5,dining_room:O3,hall:t3,kitchen:M3,living_room:f3,office:r3,outdoor:w3,resident:q5,toilet:U2,utility:P3}});function l0(e,C){if(e===null)return{name:l("unavailable"),colour:"#8e8e8e",glyph:Z(a3)};let H=C.find(r=>r.id===e)?.name??e,V=p0.get(e);if(V)return{name:H,colour:V[0],glyph:Z(V[1])};let L=C.filter(r=>!p0.has(r.id)).findIndex(r=>r.id===e),M=H.match(/[\p{L}\p{N}]/u)?.[0].toUpperCase();return{name:H,colour:m0[Math.max(L,0)%m0.length],glyph:t`<span class="icon initial" aria-hidden="true">${M}</span>`}}function k1({colour:e,glyph:C}){return t`<span class="badge" style="--colour:${e}">${C}</span>`}function i2({colour:e,glyph:C,name:H}){return t`<span class="tag" style="--colour:${e}">${C}<span>${H}</span></span>`}var p0,m0,U1=n(()=>{"use strict";T();c();I();D();p0=new Map([["away",["#78909c",A3]],["sleeping",["#5c6bc0",X5]],["cooking",["#ef6c00",x3]],["eating",["#b88a00",h3]],["washing_dishes",["#009688",S3]],["bathroom",["#00a0b5",o3]],["showering",["#1e88e5",Z3]],["toileting",["#a1786a",U2]],["working",["#43a047",d3]],["watching_tv",["#ab47bc",k3]],["relaxing",["#ec407a",g3]],["other",["#8e8e8e",i3]]]),m0=["#e53935","#7e57c2","#8a9122","#0277bd","#c2185b","#2e7d62","#b5651d"]});var $,v1=n(()=>{"use strict";c();$=s`
  button, .button {
    display: inline-flex; align-items: center; justify-content: center; gap: 6px; flex: none;
    min-height: 40px; padding: 0 12px; border: 0; border-radius: 20px;
    background: none; color: var(--accent); font: inherit; font-weight: 500;
    text-decoration: none; cursor: pointer; -webkit-tap-highlight-color: transparent;
  }
  @media (hover: hover) {
    button:enabled:hover, .button:hover { background-image: linear-gradient(var(--faint) 0 0); }
  }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
  button:disabled { opacity: 0.4; cursor: default; }
  .tonal { padding: 0 16px; background-color: color-mix(in srgb, var(--primary-color) 14%, transparent); }
  .filled {
    padding: 0 18px;
    background-color: var(--primary-color); color: var(--text-primary-color);
  }
  .danger { color: var(--error-color); }
  .round { --icon: 24px; width: 40px; padding: 0; color: inherit; }
  .chip {
    --icon: 18px;
    max-width: 100%; min-height: 36px; border: 1px solid var(--line); border-radius: 8px;
    background-color: var(--surface); color: inherit;
  }
  .chip > :last-child { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .chip[aria-pressed="true"], .picker [aria-pressed="true"] {
    border-color: var(--colour);
    background-color: color-mix(in srgb, var(--colour) 16%, var(--surface));
  }
  .picker { display: grid; grid-template-columns: repeat(auto-fill, minmax(98px, 1fr)); gap: 8px; }
  .picker button {
    --icon: 24px;
    flex-direction: column; gap: 4px; min-height: 68px; padding: 6px 2px;
    border: 2px solid transparent; border-radius: 12px;
    background-color: var(--faint); color: inherit;
    font-size: 12px; font-weight: 400; overflow-wrap: anywhere;
  }
  .picker .icon { color: var(--colour); }
  .picker [aria-pressed="true"] { font-weight: 700; }
  select, input:is([type="date"], [type="time"]) {
    height: 40px; padding: 0 6px; border: 1px solid var(--line); border-radius: 8px;
    background: var(--surface); color: inherit; font: inherit;
  }
  summary { padding: 8px 0; color: var(--secondary-text-color); cursor: pointer; }
`});var J2,v0,Y2,s0=n(()=>{"use strict";J2="homeActivityDialog",v0=Promise.resolve(),Y2=class{constructor(C,H){this.host=C;this.close=H;this.onMove=()=>{(history.state?.[J2]??0)<(this.depth??0)&&this.close()};C.addController(this)}async hostConnected(){await v0,this.host.isConnected&&(this.depth=(history.state?.[J2]??0)+1,history.pushState({[J2]:this.depth},""),window.addEventListener("popstate",this.onMove))}hostDisconnected(){window.removeEventListener("popstate",this.onMove),!(!this.depth||history.state?.[J2]!==this.depth)&&(v0=new Promise(C=>window.addEventListener("popstate",C,{once:!0})),history.back())}}});var N,s1=n(()=>{"use strict";c();N=s`
  :host {
    --text: var(--primary-text-color);
    --surface: var(--card-background-color);
    --line: var(--divider-color);
    --faint: color-mix(in srgb, var(--text) 6%, transparent);
    /* The theme's primary colour is too pale to read as text on white. */
    --accent: color-mix(in srgb, var(--primary-color) 72%, var(--text));
    --colour: var(--primary-color);
    display: block;
    color: var(--text);
    line-height: 1.45;
  }
  * { box-sizing: border-box; }
  h1, h2, h3, p, ul { margin: 0; padding: 0; overflow-wrap: anywhere; }
  h2 { font-size: 18px; font-weight: 500; }
  h3 { font-size: 14px; font-weight: 500; }
  ul { list-style: none; }
  b { font-weight: 500; }
  .muted { color: var(--secondary-text-color); }
  .small { font-size: 12px; }
  .figure { font-variant-numeric: tabular-nums; white-space: nowrap; }
  .row { display: flex; align-items: center; gap: 12px; }
  .wrap { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; min-width: 0; }
  .stack { display: flex; flex-direction: column; gap: 16px; }
  .stack.tight { gap: 8px; }
  .grow { flex: 1; min-width: 0; }
  .cut, .tag > :last-child { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .hidden { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

  .icon { flex: none; width: var(--icon, 20px); height: var(--icon, 20px); fill: currentColor; }
  .initial {
    display: inline-grid; place-content: center;
    font-size: calc(var(--icon, 20px) * 0.85); font-weight: 700;
  }
  .badge {
    --icon: calc(var(--badge, 40px) * 0.58);
    display: grid; place-content: center; flex: none;
    width: var(--badge, 40px); height: var(--badge, 40px); border-radius: 50%;
    background: color-mix(in srgb, var(--colour) 20%, transparent);
  }
  .badge .icon, .tag .icon, .tinted > .icon { color: color-mix(in srgb, var(--colour) 85%, var(--text)); }
  .tag {
    --icon: 16px;
    display: inline-flex; align-items: center; gap: 6px; max-width: 100%; height: 26px;
    padding: 0 10px 0 8px; border-radius: 13px; font-size: 12px;
    background: color-mix(in srgb, var(--colour) 14%, transparent);
  }
  .meter { display: block; height: 6px; border-radius: 3px; background: var(--line); overflow: hidden; }
  .meter > span { display: block; height: 100%; border-radius: inherit; background: var(--colour); }
  .segment {
    --icon: 14px;
    display: flex; align-items: center; justify-content: center; gap: 4px; overflow: hidden;
    container-type: inline-size; background: var(--colour); color: #fff;
  }
  @container (max-width: 15px) { .segment > * { display: none; } }

  .note {
    display: flex; gap: 12px; padding: 12px; border-radius: 8px;
    background: color-mix(in srgb, var(--colour) 12%, transparent);
  }
  .note > .icon { color: var(--colour); }
  .problem { --colour: var(--error-color); }
  .empty {
    --badge: 56px;
    display: flex; flex-direction: column; align-items: center; gap: 8px;
    max-width: 440px; margin: auto; padding: 32px 16px; text-align: center;
  }
  .empty h3 { font-size: 16px; }
  .loading { display: grid; gap: 12px; padding: 16px; text-align: center; }
  .bone { height: 36px; border-radius: 8px; background: var(--faint); }
  @media (prefers-reduced-motion: no-preference) {
    .bone { animation: pulse 0.9s ease-in-out infinite alternate; }
    .meter > span { transition: width 0.3s; }
  }
  @keyframes pulse { to { opacity: 0.35; } }
`});function V1(){o2=y1}function p4(){return!!o2&&!!y1&&y1!==o2&&y1.timeStamp-o2.timeStamp<500&&Math.hypot(y1.clientX-o2.clientX,y1.clientY-o2.clientY)<24}function m4(e){p4()&&(e.stopImmediatePropagation(),e.type!=="touchstart"&&e.preventDefault())}var y1,o2,a2=n(()=>{"use strict";window.addEventListener("pointerdown",e=>{y1=e},!0);window.addEventListener("keydown",()=>{y1=void 0},!0);for(let e of["pointerdown","touchstart","touchend","mousedown","click"])window.addEventListener(e,m4,!0)});var b1,P5=n(()=>{"use strict";T();c();F();I();s0();v1();D();s1();a2();b1=class extends f{constructor(){super();this.heading="";this.subheading="";new Y2(this,()=>this.dialog.close())}firstUpdated(){V1();let H=document.activeElement;for(;H?.shadowRoot?.activeElement;)H=H.shadowRoot.activeElement;this.opener=H,this.dialog.showModal()}disconnectedCallback(){super.disconnectedCallback(),V1(),this.opener?.focus({preventScroll:!0}),this.dialog?.close()}onPointerDown(H){H.target===this.dialog&&this.dialog.close()}render(){return t`<dialog
      aria-labelledby="heading"
      @close=${()=>this.dispatchEvent(new Event("closed"))}
      @mousedown=${this.onPointerDown}
    >
      <div class="sheet">
        <header class="row">
          ${z($2,l("close"),()=>this.dialog.close())}
          <div class="grow">
            <h2 id="heading">${this.heading}</h2>
            <div class="muted">${this.subheading}</div>
          </div>
        </header>
        <div class="body"><slot></slot></div>
        <slot name="actions"></slot>
      </div>
    </dialog>`}};b1.styles=[N,$,s`
      :host { display: contents; }
      dialog {
        width: 480px; max-width: 100vw; max-height: none; padding: 0; border: 0;
        border-radius: var(--ha-dialog-border-radius, 24px);
        background: var(--surface); color: inherit;
        box-shadow: 0 8px 32px rgb(0 0 0 / 0.3);
      }
      dialog::backdrop { background: rgb(0 0 0 / 0.5); }
      .sheet { display: flex; flex-direction: column; max-height: 90dvh; }
      header { padding: 12px 24px 8px 12px; gap: 8px; }
      h2 { font-size: 20px; }
      .body { padding: 8px 24px 24px; overflow-y: auto; }
      ::slotted([slot="actions"]) { padding: 0 24px 20px; }
      @media (max-width: 500px) {
        dialog { width: 100vw; margin-bottom: 0; border-radius: 24px 24px 0 0; }
        .sheet { padding-bottom: env(safe-area-inset-bottom); }
        .body { padding-inline: 16px; }
        ::slotted([slot="actions"]) { padding-inline: 16px; }
      }
    `],p([x()],b1.prototype,"heading",2),p([x()],b1.prototype,"subheading",2),p([r2("dialog")],b1.prototype,"dialog",2),b1=p([h("home-activity-dialog")],b1)});var y,x0,w1,A2,L1=n(()=>{"use strict";I();g();y=e=>e.toLocaleString(g2(),{style:"percent"}),x0=(e,C=1)=>e.toLocaleString(g2(),{minimumFractionDigits:C,maximumFractionDigits:C}),w1=e=>l("sure",{percent:y(Math.min(e,.99))}),A2=e=>new Intl.ListFormat(I1()==="en"?"en-GB":I1()).format(e)});var C5,u0=n(()=>{"use strict";g();C5=class{constructor(C,H){this.connection=C;this.timeZone=H}async send(C,H={}){try{return await this.connection.sendMessagePromise({type:`home_activity/${C}`,...H})}catch(V){throw await this.translated(V)}}async translated(C){let{translation_domain:H,translation_key:V}=C;if(!V)return C;let{resources:L}=await this.connection.sendMessagePromise({type:"frontend/get_translations",language:I1(),category:"exceptions",integration:H}),M=L[`component.${H}.exceptions.${V}.message`];return M?{...C,message:q2(M,C.translation_placeholders??{})}:C}today(){return this.send("today",{time_zone:this.timeZone})}explain(C){return this.send("explain",{resident:C})}correct(C,H){return this.send("correct",{resident:C,activity:H})}automatic(C){return this.send("automatic",{resident:C})}day(C){return this.send("day",{date:C,time_zone:this.timeZone})}labels({start:C,end:H}){return this.send("labels",{start:C,end:H})}saveLabel({id:C,start:H,end:V,activity:L,resident:M}){return this.send("save_label",{label:C??void 0,start:H,end:V,activity:L,resident:M})}confirm({start:C,end:H,activity:V,resident:L}){return this.send("confirm",{start:C,end:H,activity:V,resident:L})}deleteLabel(C){return this.send("delete_label",{label:C})}undo(C){return this.send("undo",{edit:C})}answer(C,H){return this.send("answer",{question:C,activity:H})}model(){return this.send("model")}retrain(){return this.send("retrain")}cancelRetrain(){return this.send("cancel_retrain")}goBack(){return this.send("go_back")}gates(){return this.send("gates")}routine(C,H){return this.send("routine",{resident:C,days:H,time_zone:this.timeZone})}}});var H5,Z0=n(()=>{"use strict";H5=class{constructor(C,H){this.connection=C;this.receive=H;this.closed=!1;this.forget=()=>{clearTimeout(this.timer),this.unsubscribe=void 0};this.open=async()=>{this.forget();try{this.unsubscribe=await this.connection.subscribeMessage(this.receive,{type:"home_activity/subscribe"},{resubscribe:!1}),this.closed&&this.close()}catch(C){if(this.closed)return;let H=C.code==="unauthorized";this.receive({state:H?"unauthorized":"starting"}),H||(this.timer=window.setTimeout(this.open,5e3))}};C.addEventListener("ready",this.open),C.addEventListener("disconnected",this.forget),this.open()}close(){this.closed=!0,this.connection.removeEventListener("ready",this.open),this.connection.removeEventListener("disconnected",this.forget),this.unsubscribe?.().catch(()=>{}),this.forget()}}});function c0(e,{localize:C}){let[H,...V]=e.people;return{...e,people:[{...H,name:l("household")},...V],activities:e.activities.map(({id:L,name:M})=>({id:L,name:C(`component.home_activity.entity.sensor.activity.state.${L}`)||M}))}}var V5,S0=n(()=>{"use strict";I();U1();t2();V5=class{constructor(C,H,V){this.status=C;this.api=H;this.clock=V}get residents(){return this.status.people.slice(1)}activity(C){return l0(C,this.status.activities)}person(C){return this.status.people.find(H=>H.id===C)??this.status.people[0]}who(C){return C===""&&this.residents.length?l("everyone"):this.person(C).name}areas(C){return this.status.areas.filter(H=>C.includes(H.id))}}});function g0(e,C,H){return e.some(V=>C?.[V]!==H?.[V])}function v4(e,C){return g0([...h0,"localize","dockedSidebar"],e,C)}var l4,h0,B1,T5=n(()=>{"use strict";c();F();u0();j();Z0();S0();l4=2e4,h0=["connection","locale","config"];B1=class extends f{connectedCallback(){super.connectedCallback(),this.ticker=window.setInterval(()=>this.requestUpdate("status",void 0),l4),this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback(),clearInterval(this.ticker),this.feed?.close(),this.feed=void 0}willUpdate(C){if(!this.hass)return;this.isConnected&&(this.feed??=new H5(this.hass.connection,V=>{this.status=V}));let H=C.get("hass");if(!this.tools||H&&g0(h0,this.hass,H)){let V=new j2(this.hass);this.tools=[new C5(this.hass.connection,V.timeZone),V]}this.home=this.status?.state==="ready"?new V5(c0(this.status,this.hass),...this.tools):void 0}};p([x({attribute:!1,hasChanged:v4})],B1.prototype,"hass",2),p([w()],B1.prototype,"status",2)});function e1(e,C){let H=V=>100*Math.min(Math.max((V-C.start)/(C.end-C.start),0),1);return`left:${H(e.start)}%;width:${H(e.end)-H(e.start)}%`}function a1(e,C="var(--primary-color)"){return t`<span class="meter" aria-hidden="true" style="--colour:${C}">
    <span style="width:${100*e}%"></span>
  </span>`}function L5(e){return e.map(C=>t`<span class="tag">${X2(C)}<span>${C.name}</span></span>`)}function e5(e,C,H,V){return C.length<2?A:t`<div class="wrap" role="group" aria-label=${e}>
    ${C.map(({id:L,name:M})=>t`<button class="chip" aria-pressed=${L===H} @click=${()=>V(L)}>
        ${L===H?Z(D2):A}<span>${M}</span>
      </button>`)}
  </div>`}function M5(e,C,H){return t`<div class="picker" role="group" aria-label=${l("activity")}>
    ${e.status.activities.map(({id:V})=>{let{colour:L,glyph:M,name:r}=e.activity(V);return t`<button style="--colour:${L}" aria-pressed=${V===H} @click=${()=>C(V)}>
        ${M}<span>${r}</span>
      </button>`})}
  </div>`}var K=n(()=>{"use strict";T();c();I();D()});function M1(e,C,H,V=A){return t`<div class="empty">
    <span class="badge">${Z(e)}</span>
    <h3>${C}</h3>
    <p class="muted">${H}</p>
    ${V}
  </div>`}function f2(e,C=l("loading")){return t`<div class="loading" role="status">
    ${Array.from({length:e},()=>t`<div class="bone"></div>`)}
    <span class="muted small">${C}</span>
  </div>`}function r5(e,C){let H=t`<button class="tonal" @click=${C}>${l("tryAgain")}</button>`;return t`<div class="problem" role="alert">
    ${M1(F2,l("notLoaded"),H1(e),H)}
  </div>`}function A1(e){return e?t`<p class="note problem" role="alert">${Z(F2)}${e}</p>`:A}function t5(e){let C=t`<a class="button tonal" href=${R5} @click=${C1}>${l("openSettings")}</a>`;switch(e?.state){case"not_set_up":return M1(n3,l("notRunning"),l("notRunningHint"),C);case"failed":return M1(F2,l("failed"),l("failedHint"),C);case"starting":return M1(b3,l("starting"),l("startingHint"));case"unauthorized":return M1(p3,l("noAccess"),l("noAccessHint"));default:return f2(3)}}var R5,r1=n(()=>{"use strict";T();c();i1();I();D();R5="/config/integrations/integration/home_activity"});var O0,f0=n(()=>{O0={title:{en:"Title",de:"Titel",fr:"Titre",nl:"Titel",es:"T\xEDtulo"},entity:{en:"Whose activity",de:"Wessen Aktivit\xE4t",fr:"Activit\xE9 de qui",nl:"Wiens activiteit",es:"Actividad de qui\xE9n"},entityHint:{en:"Leave empty for the whole household.",de:"F\xFCr den ganzen Haushalt leer lassen.",fr:"Laissez vide pour tout le foyer.",nl:"Laat leeg voor het hele huishouden.",es:"D\xE9jalo vac\xEDo para todo el hogar."},show_residents:{en:"Show each resident",de:"Alle Bewohner anzeigen",fr:"Afficher chaque r\xE9sident",nl:"Elke bewoner tonen",es:"Mostrar a cada residente"},show_areas:{en:"Show what is going on where",de:"Anzeigen, was wo passiert",fr:"Afficher ce qui se passe, et o\xF9",nl:"Tonen wat waar gebeurt",es:"Mostrar qu\xE9 pasa y d\xF3nde"},show_today:{en:"Show today",de:"Heutigen Tag anzeigen",fr:"Afficher la journ\xE9e",nl:"Vandaag tonen",es:"Mostrar el d\xEDa de hoy"},notBoolean:{en:"{option} must be true or false",de:"{option} muss true oder false sein",fr:"{option} doit valoir true ou false",nl:"{option} moet true of false zijn",es:"{option} debe ser true o false"}}});function E5(e){for(let C of k0)if(typeof(e[C]??!0)!="boolean")throw new Error(F5("notBoolean",{option:C}))}var F5,k0,y0,b0=n(()=>{"use strict";g();f0();F5=v(O0),k0=["show_residents","show_areas","show_today"];y0={schema:[{name:"title",selector:{text:{}}},{name:"entity",selector:{entity:{filter:{integration:"home_activity",domain:"sensor",device_class:"enum"}}}},...k0.map(e=>({name:e,default:!0,selector:{boolean:{}}}))],computeLabel:({name:e})=>F5(e),computeHelper:({name:e})=>e==="entity"?F5("entityHint"):void 0,assertConfig:E5}});var x1,w0,W,B0,P0=n(()=>{H2();x1={INITIAL:0,PENDING:1,COMPLETE:2,ERROR:3},w0=Symbol(),W=class{get taskComplete(){return this.t||(this.i===1?this.t=new Promise(((C,H)=>{this.o=C,this.h=H})):this.i===3?this.t=Promise.reject(this.l):this.t=Promise.resolve(this.u)),this.t}constructor(C,H,V){this.p=0,this.i=0,(this._=C).addController(this);let L=typeof H=="object"?H:{task:H,args:V};this.v=L.task,this.j=L.args,this.m=L.argsEqual??B0,this.k=L.onComplete,this.A=L.onError,this.autoRun=L.autoRun??!0,"initialValue"in L&&(this.u=L.initialValue,this.i=2,this.O=this.T?.())}hostUpdate(){this.autoRun===!0&&this.S()}hostUpdated(){this.autoRun==="afterUpdate"&&this.S()}T(){if(this.j===void 0)return;let C=this.j();if(!Array.isArray(C))throw Error("The args function must return an array");return C}async S(){let C=this.T(),H=this.O;this.O=C,C===H||C===void 0||H!==void 0&&this.m(H,C)||await this.run(C)}async run(C){let H,V;C??=this.T(),this.O=C,this.i===1?this.q?.abort():(this.t=void 0,this.o=void 0,this.h=void 0),this.i=1,this.autoRun==="afterUpdate"?queueMicrotask((()=>this._.requestUpdate())):this._.requestUpdate();let L=++this.p;this.q=new AbortController;let M=!1;try{H=await this.v(C,{signal:this.q.signal})}catch(r){M=!0,V=r}if(this.p===L){if(H===w0)this.i=0;else{if(M===!1){try{this.k?.(H)}catch{}this.i=2,this.o?.(H)}else{try{this.A?.(V)}catch{}this.i=3,this.h?.(V)}this.u=H,this.l=V}this._.requestUpdate()}}abort(C){this.i===1&&this.q?.abort(C)}get value(){return this.u}get error(){return this.l}get status(){return this.i}render(C){switch(this.i){case 0:return C.initial?.();case 1:return C.pending?.();case 2:return C.complete?.(this.value);case 3:return C.error?.(this.error);default:throw Error("Unexpected status: "+this.i)}}},B0=(e,C)=>e===C||e.length===C.length&&e.every(((H,V)=>!C2(H,C[V])))});var P1=n(()=>{P0()});function T1(){let e=new URLSearchParams(location.search),C=e.get("date")??"";return{date:x4.test(C)&&Date.parse(C)?C:void 0,resident:e.get("resident")??void 0}}function u1(e,C={}){let H=`${new URLSearchParams(Object.entries(C).filter(([,V])=>V!==void 0))}`;return`/home-activity${e}${H&&`?${H}`}`}var x4,n2=n(()=>{"use strict";x4=/^2\d{3}-\d\d-\d\d$/});var R1,O2=n(()=>{R1={description:{en:"What everyone at home is doing, and why. Correct it in two taps.",de:"Was alle zu Hause gerade tun, und warum. Mit zweimal Tippen korrigiert.",fr:"Ce que chacun fait \xE0 la maison, et pourquoi. Se corrige en deux gestes.",nl:"Wat iedereen thuis doet, en waarom. Met twee tikken verbeterd.",es:"Qu\xE9 hace cada uno en casa y por qu\xE9. Se corrige con dos toques."},noSensor:{en:"No such activity sensor",de:"Diesen Aktivit\xE4tssensor gibt es nicht",fr:"Ce capteur d\u2019activit\xE9 n\u2019existe pas",nl:"Deze activiteitssensor bestaat niet",es:"Ese sensor de actividad no existe"},noSensorHint:{en:"{entity} is not one of Home Activity's. Edit the card to pick another.",de:"{entity} geh\xF6rt nicht zu Home Activity. Bearbeite die Karte und w\xE4hle einen anderen.",fr:"{entity} n\u2019appartient pas \xE0 Home Activity. Modifiez la carte pour en choisir un autre.",nl:"{entity} hoort niet bij Home Activity. Bewerk de kaart om een andere te kiezen.",es:"{entity} no es de Home Activity. Edita la tarjeta para elegir otro."},told:{en:"As told",de:"Wie angegeben",fr:"Comme indiqu\xE9",nl:"Zoals opgegeven",es:"Seg\xFAn lo indicado"},waiting:{en:"Ready after the next retrain",de:"Bereit nach dem n\xE4chsten Training",fr:"Pr\xEAt apr\xE8s le prochain entra\xEEnement",nl:"Klaar na de volgende training",es:"Listo tras el pr\xF3ximo entrenamiento"},blind:{en:"No sensor can be seen",de:"Kein Sensor ist erreichbar",fr:"Aucun capteur n\u2019est joignable",nl:"Geen sensor is bereikbaar",es:"No hay ning\xFAn sensor disponible"},why:{en:"Why?",de:"Warum?",fr:"Pourquoi\xA0?",nl:"Waarom?",es:"\xBFPor qu\xE9?"},wrong:{en:"Wrong?",de:"Falsch?",fr:"Erreur\xA0?",nl:"Fout?",es:"\xBFError?"},whyHeading:{en:"Why this answer?",de:"Warum diese Antwort?",fr:"Pourquoi cette r\xE9ponse\xA0?",nl:"Waarom dit antwoord?",es:"\xBFPor qu\xE9 esta respuesta?"},wrongHeading:{en:"What is happening?",de:"Was passiert gerade?",fr:"Que se passe-t-il\xA0?",nl:"Wat gebeurt er?",es:"\xBFQu\xE9 est\xE1 pasando?"},questions:{en:{one:"{count} question for you",other:"{count} questions for you"},de:{one:"{count} Frage an dich",other:"{count} Fragen an dich"},fr:{one:"{count} question pour vous",other:"{count} questions pour vous"},nl:{one:"{count} vraag voor je",other:"{count} vragen voor je"},es:{one:"{count} pregunta para ti",other:"{count} preguntas para ti"}},firstGuesses:{en:"These are first guesses. Teach it",de:"Das sind erste Vermutungen. Jetzt anlernen",fr:"Ce sont de premi\xE8res estimations. Apprenez-lui",nl:"Dit zijn eerste gissingen. Leer het bij",es:"Son primeras estimaciones. Ens\xE9\xF1ale"},todayFailed:{en:"Today could not be loaded.",de:"Der heutige Tag konnte nicht geladen werden.",fr:"La journ\xE9e n\u2019a pas pu \xEAtre charg\xE9e.",nl:"Vandaag kon niet worden geladen.",es:"No se ha podido cargar el d\xEDa de hoy."},todayLoading:{en:"Loading today",de:"Der heutige Tag wird geladen",fr:"Chargement de la journ\xE9e",nl:"Vandaag wordt geladen",es:"Cargando el d\xEDa de hoy"},openTimeline:{en:"Open today's timeline",de:"Heutige Zeitleiste \xF6ffnen",fr:"Ouvrir la chronologie du jour",nl:"Tijdlijn van vandaag openen",es:"Abrir la cronolog\xEDa de hoy"},todaySoFar:{en:"Today so far",de:"Heute bisher",fr:"La journ\xE9e jusqu\u2019ici",nl:"Vandaag tot nu toe",es:"Hoy hasta ahora"},automatic:{en:"Back to automatic",de:"Wieder automatisch",fr:"Revenir en automatique",nl:"Weer automatisch",es:"Volver a autom\xE1tico"},corrected:{en:"{name}: {activity}",de:"{name}: {activity}",fr:"{name}\xA0: {activity}",nl:"{name}: {activity}",es:"{name}: {activity}"},whereHeading:{en:"What is going on where",de:"Was wo passiert",fr:"Ce qui se passe, et o\xF9",nl:"Wat waar gebeurt",es:"Qu\xE9 pasa y d\xF3nde"},nowhere:{en:"Nothing is going on in any area",de:"In keinem Bereich ist etwas los",fr:"Il ne se passe rien dans les pi\xE8ces",nl:"In geen enkele ruimte gebeurt iets",es:"No pasa nada en ning\xFAn \xE1rea"},inArea:{en:"{area}: {activity}",de:"{area}: {activity}",fr:"{area}\xA0: {activity}",nl:"{area}: {activity}",es:"{area}: {activity}"},someoneThere:{en:"Someone is there",de:"Jemand ist da",fr:"Quelqu\u2019un est l\xE0",nl:"Er is iemand",es:"Hay alguien"}}});var i5,Z4,z1,T0=n(()=>{"use strict";P1();c();F();n2();j();i1();I();g();O2();v1();K();s1();i5=v(R1),Z4=5*k,z1=class extends f{constructor(){super(...arguments);this.resident="";this.today=new W(this,{task:([H])=>H.today(),args:()=>{let{api:H,status:V}=this.home,{activity:L}=this.home.person(this.resident),M=Math.floor(O()/Z4);return[H,V.model_revision,V.label_revision,L,M]}})}stretches(H){let{activity:V,since:L}=this.home.person(this.resident),M=H.stretches[this.resident]??[],r=Math.max(M.at(-1)?.end??H.start,L);return V&&r<O()?[...M,{activity:V,start:r,end:O()}]:M}render(){let H=this.today.value;if(this.today.status===x1.ERROR)return t`<div class="row muted small" role="alert">
        <span class="grow">${i5("todayFailed")}</span>
        <button @click=${()=>this.today.run()}>${l("tryAgain")}</button>
      </div>`;if(!H)return t`<div class="bone" role="status" aria-label=${i5("todayLoading")}></div>`;let{clock:V}=this.home,L=this.stretches(H),M=new Map;for(let{activity:r,start:i,end:o}of L)M.set(r,(M.get(r)??0)+o-i);return t`<a class="strip" href=${u1("/timeline",{resident:this.resident})} aria-label=${i5("openTimeline")} @click=${C1}>
        ${L.map(r=>{let{colour:i,glyph:o,name:a}=this.home.activity(r.activity);return t`<span class="segment" style="--colour:${i};${e1(r,H)}"
            title="${a}, ${V.span(r)}">${o}</span>`})}
      </a>
      <div class="hours muted" aria-hidden="true">
        ${[6,12,18].map(r=>{let i=H.start+r*U;return t`<span style=${e1({start:i,end:i},H)}>${V.hour(i)}</span>`})}
      </div>
      <ul class="wrap small" aria-label=${i5("todaySoFar")}>
        ${[...M].filter(([,r])=>r>=k).sort((r,i)=>i[1]-r[1]).map(([r,i])=>{let{colour:o,glyph:a,name:d}=this.home.activity(r);return t`<li class="tinted" style="--colour:${o}">
              ${a}<span class="cut">${d}</span><span class="muted figure">${E(i)}</span>
            </li>`})}
      </ul>`}};z1.styles=[N,$,s`
      .bone { height: 66px; }
      .strip {
        display: block; position: relative; height: 28px; overflow: hidden;
        border-radius: 8px; background: var(--faint); text-decoration: none;
      }
      .segment { position: absolute; height: 100%; }
      .hours { position: relative; height: 22px; padding-top: 2px; font-size: 11px; }
      .hours span { position: absolute; display: flex; justify-content: center; white-space: nowrap; }
      ul.wrap { gap: 2px 12px; }
      li { --icon: 14px; display: flex; align-items: center; gap: 4px; max-width: 100%; }
    `],p([x({attribute:!1})],z1.prototype,"home",2),p([x()],z1.prototype,"resident",2),z1=p([h("home-activity-today")],z1)});var F0,D5,E0,R0,n1,o5=n(()=>{"use strict";F0="home-activity-undo",D5=()=>JSON.parse(sessionStorage.getItem(F0)??"[]"),E0=e=>sessionStorage.setItem(F0,JSON.stringify(e)),R0=({edit:e})=>E0(D5().filter(C=>C.edit!==e)),n1={steps:D5,add(e){E0([...D5(),e].slice(-50))},async undo(e,C){try{await e.undo(C.edit)}catch(H){throw H.translation_key==="cannot_undo"&&R0(C),H}R0(C)}}});var c4,S4,F1,D0=n(()=>{"use strict";c();F();j();i1();o5();I();g();O2();v1();r1();s1();a2();c4=v(R1),S4=30*k,F1=class extends f{constructor(){super(...arguments);this.resident=""}async attempt(H){V1(),this.error=await H.then(()=>{},H1),this.requestUpdate()}render(){let{home:H,resident:V}=this,{name:L,activity:M}=H.person(V),r=n1.steps().findLast(({correction:d})=>d?.resident===V),{correction:i}=r??{},o=i?.activity===M&&O()-i.time<S4,a=(d,m)=>t`<button aria-label="${d}: ${L}" @click=${()=>this.attempt(m())}>${d}</button>`;return t`${o&&i.displaced?t`<p class="muted small" role="status">${i.displaced}</p>`:A}
      <div class="wrap">
        ${r&&o?a(l("undo"),()=>n1.undo(H.api,r)):A}
        ${a(c4("automatic"),()=>H.api.automatic(V))}
      </div>
      ${A1(this.error)}`}};F1.styles=[N,$,s`
      .wrap { gap: 0; margin-inline: -8px; }
      button { padding: 0 8px; }
    `],p([x({attribute:!1})],F1.prototype,"home",2),p([x()],F1.prototype,"resident",2),p([w()],F1.prototype,"error",2),F1=p([h("home-activity-told")],F1)});var E1,k2=n(()=>{E1={labelledDuring:{en:"Labelled {activity}, {span}",de:"Als {activity} markiert, {span}",fr:"\xC9tiquet\xE9 {activity}, {span}",nl:"Gelabeld als {activity}, {span}",es:"Etiquetado como {activity}, {span}"},labelled:{en:"Labelled {activity}",de:"Als {activity} markiert",fr:"\xC9tiquet\xE9 {activity}",nl:"Gelabeld als {activity}",es:"Etiquetado como {activity}"},deleted:{en:"Label deleted",de:"Markierung gel\xF6scht",fr:"\xC9tiquette supprim\xE9e",nl:"Label verwijderd",es:"Etiqueta eliminada"},skipped:{en:"Skipped",de:"\xDCbersprungen",fr:"Question pass\xE9e",nl:"Overgeslagen",es:"Omitida"},editLabel:{en:"Edit label",de:"Markierung bearbeiten",fr:"Modifier l\u2019\xE9tiquette",nl:"Label bewerken",es:"Editar la etiqueta"},whatHappened:{en:"What was happening?",de:"Was war da los?",fr:"Que se passait-il\xA0?",nl:"Wat gebeurde er?",es:"\xBFQu\xE9 estaba pasando?"},start:{en:"From",de:"Von",fr:"De",nl:"Van",es:"Desde"},end:{en:"To",de:"Bis",fr:"\xC0",nl:"Tot",es:"Hasta"},endBeforeStart:{en:"The end has to be after the start.",de:"Das Ende muss nach dem Beginn liegen.",fr:"La fin doit suivre le d\xE9but.",nl:"Het einde moet na het begin liggen.",es:"El final debe ser posterior al inicio."},delete:{en:"Delete",de:"L\xF6schen",fr:"Supprimer",nl:"Verwijderen",es:"Eliminar"},save:{en:"Save",de:"Speichern",fr:"Enregistrer",nl:"Opslaan",es:"Guardar"},confirm:{en:"Confirm",de:"Best\xE4tigen",fr:"Confirmer",nl:"Bevestigen",es:"Confirmar"},undone:{en:"Undone: {change}",de:"R\xFCckg\xE4ngig gemacht: {change}",fr:"Annul\xE9\xA0: {change}",nl:"Ongedaan gemaakt: {change}",es:"Deshecho: {change}"},dateOf:{en:"{edge}, date",de:"{edge}, Datum",fr:"{edge}, date",nl:"{edge}, datum",es:"{edge}, fecha"},timeOf:{en:"{edge}, time",de:"{edge}, Uhrzeit",fr:"{edge}, heure",nl:"{edge}, tijd",es:"{edge}, hora"},incomplete:{en:"Enter a whole date and time.",de:"Gib Datum und Uhrzeit vollst\xE4ndig ein.",fr:"Saisissez une date et une heure compl\xE8tes.",nl:"Vul een volledige datum en tijd in.",es:"Escribe una fecha y una hora completas."},skippedTime:{en:"The clocks went forward, so that time did not exist.",de:"Die Uhren wurden vorgestellt, diese Uhrzeit gab es nicht.",fr:"Cette heure n\u2019a pas exist\xE9, \xE0 cause du changement d\u2019heure.",nl:"De klok ging vooruit, dus die tijd bestond niet.",es:"Esa hora no existi\xF3 por el cambio de horario."},displaced:{en:"It took the place of {labels}.",de:"Daf\xFCr wurde ersetzt: {labels}.",fr:"Cela a remplac\xE9 {labels}.",nl:"Dit kwam in de plaats van {labels}.",es:"Ha sustituido a {labels}."},moreLabels:{en:"{count} more",de:"{count} weitere",fr:"{count} autres",nl:"nog {count}",es:"{count} m\xE1s"},unchanged:{en:"That time is labelled already. Tap a label to change it.",de:"Diese Zeit ist schon markiert. Tippe auf eine Markierung, um sie zu \xE4ndern.",fr:"Ce moment est d\xE9j\xE0 \xE9tiquet\xE9. Touchez une \xE9tiquette pour la modifier.",nl:"Die tijd is al gelabeld. Tik op een label om het te wijzigen.",es:"Ese tiempo ya est\xE1 etiquetado. Toca una etiqueta para cambiarla."},confirmed:{en:"Confirmed {activity}, {span}",de:"{activity} best\xE4tigt, {span}",fr:"Confirm\xE9\xA0: {activity}, {span}",nl:"{activity} bevestigd, {span}",es:"Confirmado: {activity}, {span}"}}});function a5(e,{displaced:C}){if(!C.length)return;let H=C.slice(0,N0).map(L=>{let M=e.residents.length?`${e.who(L.resident)}, `:"";return`${e.activity(L.activity).name} (${M}${e.clock.span(L)})`}),V=C.length-N0;return $0("displaced",{labels:A2(V>0?[...H,$0("moreLabels",{count:V})]:H)})}var $0,N0,$5=n(()=>{"use strict";L1();g();k2();$0=v(E1),N0=4});function I0(e){let C=L5(e.areas(e.status.forwarded));return t`<ul class="wrap areas" aria-label=${W0("whereHeading")}>
    ${C.length?C.map(H=>t`<li>${H}</li>`):t`<li class="muted small">${W0("nowhere")}</li>`}
  </ul>`}var W0,U0=n(()=>{"use strict";c();g();O2();K();W0=v(R1)});var _0,z0=n(()=>{_0={told:{en:"Someone said what is happening, and that holds for now.",de:"Jemand hat angegeben, was gerade passiert, und das gilt vorerst.",fr:"Quelqu\u2019un a indiqu\xE9 ce qui se passe, et cela vaut pour l\u2019instant.",nl:"Iemand heeft opgegeven wat er gebeurt, en dat geldt voorlopig.",es:"Alguien ha indicado qu\xE9 est\xE1 pasando, y eso vale por ahora."},nothing:{en:"No sensor stands out. It goes by the time of day and what came before.",de:"Kein Sensor sticht heraus. Es z\xE4hlen die Tageszeit und was vorher war.",fr:"Aucun capteur ne se d\xE9marque. L\u2019heure et ce qui pr\xE9c\xE8de font foi.",nl:"Geen sensor springt eruit. Het gaat af op het tijdstip en wat eraan voorafging.",es:"Ning\xFAn sensor destaca. Se gu\xEDa por la hora y por lo anterior."},for:{en:"Speaks for it",de:"Daf\xFCr spricht",fr:"Pour",nl:"Pleit ervoor",es:"A favor"},against:{en:"Speaks against it",de:"Dagegen spricht",fr:"Contre",nl:"Pleit ertegen",es:"En contra"},suggested:{en:"The sensors suggest",de:"Die Sensoren deuten auf",fr:"Les capteurs sugg\xE8rent",nl:"De sensoren wijzen op",es:"Los sensores sugieren"},alternatives:{en:"It could also be",de:"Es k\xF6nnte auch sein",fr:"Cela pourrait aussi \xEAtre",nl:"Het kan ook zijn",es:"Tambi\xE9n podr\xEDa ser"},activeAreas:{en:"Active areas",de:"Aktive Bereiche",fr:"Pi\xE8ces actives",nl:"Actieve ruimtes",es:"\xC1reas activas"}}});var _1,A5,G1,G0=n(()=>{"use strict";P1();T();c();F();L1();g();z0();U1();v1();D();K();r1();s1();_1=v(_0),A5=(e,C,H)=>C.length?t`<section class="stack tight"><h3>${e}</h3><div class=${H}>${C}</div></section>`:A,G1=class extends f{constructor(){super(...arguments);this.resident="";this.explanation=new W(this,{task:([H])=>this.home.api.explain(H),args:()=>[this.resident,this.home.person(this.resident).activity]})}render(){let{status:H,value:V,error:L}=this.explanation;return H===x1.ERROR?r5(L,()=>this.explanation.run()):V?this.content(V):f2(3)}content(H){let V=this.home.activity(H.activity),{told:L}=this.home.person(this.resident),M=[...H.supporting,...H.opposing].map(({weight:o})=>Math.abs(o)),r=(o,a)=>d=>t`<div class="row tinted" style="--colour:${a}">
        ${Z(o)}<p class="grow">${d.text}</p>
        ${a1(Math.abs(d.weight)/Math.max(...M),a)}
      </div>`,i=H.runners_up.filter(({confidence:o})=>o>0).map(({activity:o,confidence:a})=>{let d=this.home.activity(o);return i2({...d,name:`${d.name} ${y(a)}`})});return t`<div class="stack">
      ${L?t`<p class="note">${Z(W2)}${_1("told")}</p>`:A}
      <div class="row">
        ${k1(V)}<h2 class="grow">${V.name}</h2>
        ${L?A:t`<span class="muted figure">${w1(H.confidence)}</span>`}
      </div>
      ${M.length||L?A:t`<p class="muted">${_1("nothing")}</p>`}
      ${A5(_1("for"),H.supporting.map(r(I2,"var(--success-color)")),"stack tight")}
      ${A5(_1("against"),H.opposing.map(r(s3,"var(--error-color)")),"stack tight")}
      ${A5(_1(L?"suggested":"alternatives"),i,"wrap")}
      ${A5(_1("activeAreas"),L5(this.home.areas(this.home.status.forwarded)),"wrap")}
    </div>`}};G1.styles=[N,$,s`.meter { flex: none; width: 72px; }`],p([x({attribute:!1})],G1.prototype,"home",2),p([x()],G1.prototype,"resident",2),G1=p([h("home-activity-why")],G1)});var q0={};Q5(q0,{Card:()=>d1});var X,d1,Q0,j0=n(()=>{"use strict";T();c();F();j();i1();t2();U1();v1();P5();L1();D();T5();K();r1();s1();b0();T0();D0();n2();o5();$5();a2();U0();G0();g();O2();X=v(R1),d1=class extends B1{constructor(){super(...arguments);this.config={}}setConfig(H){E5(H),this.config=H}getCardSize(){return 4+(this.home?.residents.length??0)}getGridOptions(){return{columns:12,min_columns:6,rows:"auto",min_rows:2}}render(){return t`<ha-card>
        ${this.config.title?t`<h1 class="cut">${this.config.title}</h1>`:A}
        ${this.home?this.content(this.home):t5(this.status)}
      </ha-card>
      ${this.home?this.dialog(this.home):A}`}content(H){let{entity:V,show_residents:L=!0,show_areas:M=!0,show_today:r=!0}=this.config,{people:i}=H.status,o=V?i.find(d=>d.entity_id===V):i[0];if(!o){let d=X("noSensorHint",{entity:V??""});return M1(j5,X("noSensor"),d)}let a=L&&o.id===""?H.residents:[];return t`<div class="stack content">
      <ul class="stack tight">
        ${[o,...a].map(d=>this.person(H,d,d===o))}
      </ul>
      ${M?I0(H):A}
      ${r?t`<home-activity-today .home=${H} .resident=${o.id}></home-activity-today>`:A}
      ${o.can_label?this.invitation(H,o):A}
    </div>`}person(H,V,L){let M=H.activity(V.activity),r=(i,o)=>t`<button
      aria-label="${o} ${V.name}"
      @click=${()=>{this.asking={what:i,resident:V.id}}}
    >${o}</button>`;return t`<li class="person ${L?"main":""}">
      ${k1(M)}
      <div class="answer">
        <div class="name muted small cut">${V.name}</div>
        <div class="activity">${M.name}</div>
        <div class="muted small">
          ${V.activity?`${V.told?X("told"):w1(V.confidence)} \xB7 ${E(O()-V.since)}`:V.waiting?X("waiting"):X("blind")}
        </div>
      </div>
      <div class="asks">
        ${V.activity?r("why",X("why")):A}
        ${V.can_label?r("wrong",X("wrong")):A}
      </div>
      ${V.told&&V.can_label?t`<home-activity-told .home=${H} .resident=${V.id}></home-activity-told>`:A}
    </li>`}invitation({status:{questions:H,taught:V}},{id:L}){return V&&!H.length?A:t`<a class="button tonal invitation" href=${u1("/timeline",{resident:L||void 0})} @click=${C1}>
      <span class="grow">
        ${H.length?X("questions",{count:H.length}):X("firstGuesses")}
      </span>
      ${Z(Y1)}
    </a>`}async correct(H,V,L){let M=await H.api.correct(V,L);M&&n1.add({edit:M.id,text:X("corrected",{name:H.who(V),activity:H.activity(L).name}),correction:{resident:V,activity:L,time:O(),displaced:a5(H,M)}})}dialog(H){if(!this.asking)return A;let{what:V,resident:L,error:M}=this.asking,r=H.person(L),i=()=>{this.asking=void 0};if(V==="why")return t`<home-activity-dialog heading=${X("whyHeading")} subheading=${r.name} @closed=${i}>
        <home-activity-why .home=${H} .resident=${L}></home-activity-why>
      </home-activity-dialog>`;let o=a=>{V1(),this.correct(H,L,a).then(i,d=>{this.asking&&={what:V,resident:L,error:H1(d)}})};return t`<home-activity-dialog heading=${X("wrongHeading")} subheading=${H.who(L)} @closed=${i}>
      <div class="stack">${A1(M)}${M5(H,o)}</div>
    </home-activity-dialog>`}};d1.getConfigForm=()=>y0,d1.getStubConfig=()=>({}),d1.styles=[N,$,s`
      :host { height: 100%; }
      /* With a fixed height the card scrolls, and so stays clear of its neighbours. */
      ha-card { display: block; height: 100%; overflow-y: auto; scrollbar-width: thin; }
      h1 { padding: 16px 16px 0; font-size: var(--ha-card-header-font-size, 24px); font-weight: 400; }
      .content { gap: 12px; padding: 16px; }
      /* The buttons go under the answer when there is no room for both. */
      .person { position: relative; display: flex; flex-wrap: wrap; align-items: center; gap: 0 12px; padding-inline-start: 68px; line-height: 1.3; }
      .person > .badge { position: absolute; inset-inline-start: 8px; top: 4px; }
      .answer { flex: 1 1 auto; min-width: 0; max-width: 100%; }
      .activity { font-weight: 500; overflow-wrap: anywhere; }
      .main { --badge: 56px; }
      .main > .badge { inset-inline-start: 0; top: 2px; }
      .main .activity { font-size: 22px; font-weight: 400; }
      .main:not(:last-child) { padding-bottom: 12px; margin-bottom: 4px; border-bottom: 1px solid var(--line); }
      .asks { display: flex; flex-wrap: wrap; margin-inline: -8px; }
      .asks button { padding: 0 8px; }
      home-activity-told { flex-basis: 100%; }
      .areas { min-height: 26px; gap: 6px; }
      .areas li { max-width: 100%; }
      .invitation { padding-block: 6px; border-radius: 10px; padding-inline: 12px 8px; }
    `],p([w()],d1.prototype,"config",2),p([w()],d1.prototype,"asking",2),d1=p([h("home-activity-card")],d1);Q0=window;Q0.customCards??=[];Q0.customCards.push({type:"home-activity-card",name:"Home Activity",get description(){return X("description")},preview:!0})});var X0,f4,y2,K0,N5,J0,RC,FC,Y0=n(()=>{e2();X0=Symbol.for(""),f4=e=>{if(e?.r===X0)return e?._$litStatic$},y2=(e,...C)=>({_$litStatic$:C.reduce((H,V,L)=>H+(M=>{if(M._$litStatic$!==void 0)return M._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${M}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(V)+e[L+1],e[0]),r:X0}),K0=new Map,N5=e=>(C,...H)=>{let V=H.length,L,M,r=[],i=[],o,a=0,d=!1;for(;a<V;){for(o=C[a];a<V&&(M=H[a],(L=f4(M))!==void 0);)o+=L+C[++a],d=!0;a!==V&&i.push(M),r.push(o),a++}if(a===V&&r.push(C[V]),d){let m=r.join("$$lit$$");(C=K0.get(m))===void 0&&(r.raw=r,K0.set(m,C=r)),H=i}return e(C,...H)},J0=N5(t),RC=N5(X3),FC=N5(J3)});var C7=n(()=>{Y0()});var V7,H7=n(()=>{V7={no_data:{en:"It has no history yet",de:"Sie hat noch keinen Verlauf",fr:"Elle n\u2019a pas encore d\u2019historique",nl:"Er is nog geen geschiedenis",es:"A\xFAn no tiene historial"},constant:{en:"It never changes",de:"Sie \xE4ndert sich nie",fr:"Elle ne change jamais",nl:"Verandert nooit",es:"Nunca cambia"},uninformative:{en:"It says nothing about any activity",de:"Sie sagt \xFCber keine Aktivit\xE4t etwas aus",fr:"Elle ne renseigne sur aucune activit\xE9",nl:"Zegt niets over een activiteit",es:"No dice nada de ninguna actividad"},new:{en:"It is new, and joins at the next retrain",de:"Sie ist neu und kommt beim n\xE4chsten Training dazu",fr:"Elle est nouvelle et servira au prochain entra\xEEnement",nl:"Is nieuw en doet mee vanaf de volgende training",es:"Es nueva y se usar\xE1 en el pr\xF3ximo entrenamiento"},excluded:{en:"It is left out in the options",de:"Sie ist in den Optionen ausgeschlossen",fr:"Elle est exclue dans les options",nl:"Is in de opties uitgesloten",es:"Est\xE1 excluida en las opciones"},unavailable:{en:"Unavailable for a day or more",de:"Seit mindestens einem Tag nicht verf\xFCgbar",fr:"Indisponible depuis au moins un jour",nl:"Al een dag of langer niet beschikbaar",es:"No disponible desde hace un d\xEDa o m\xE1s"},stuck:{en:"Seems to be stuck",de:"Scheint festzuh\xE4ngen",fr:"Semble bloqu\xE9e",nl:"Lijkt vast te zitten",es:"Parece atascada"},silent:{en:"Has gone silent",de:"Meldet nichts mehr",fr:"Ne signale plus rien",nl:"Meldt niets meer",es:"Ha dejado de informar"},noAreas:{en:"No areas yet",de:"Noch keine Bereiche",fr:"Pas encore de pi\xE8ces",nl:"Nog geen ruimtes",es:"A\xFAn no hay \xE1reas"},noAreasHint:{en:"Give your sensors an area in Home Assistant, and it appears here by itself.",de:"Ordne deine Sensoren in Home Assistant einem Bereich zu, dann erscheint er hier von selbst.",fr:"Attribuez une pi\xE8ce \xE0 vos capteurs dans Home Assistant, et elle appara\xEEtra ici.",nl:"Geef je sensoren een ruimte in Home Assistant, dan verschijnt die hier vanzelf.",es:"Asigna un \xE1rea a tus sensores en Home Assistant y aparecer\xE1 aqu\xED sola."},heldBackShare:{en:"held back",de:"zur\xFCckgehalten",fr:"retenu",nl:"tegengehouden",es:"retenido"},intro:{en:"Each area has a gate, which opens only when something there looks like an activity.",de:"Jeder Bereich hat einen Filter, der nur \xF6ffnet, wenn dort etwas nach einer Aktivit\xE4t aussieht.",fr:"Chaque pi\xE8ce a un filtre, qui ne s\u2019ouvre que si quelque chose y ressemble \xE0 une activit\xE9.",nl:"Elke ruimte heeft een filter, dat alleen opengaat als daar iets op een activiteit lijkt.",es:"Cada \xE1rea tiene un filtro, que solo se abre cuando algo all\xED parece una actividad."},introWhy:{en:"Holding the rest back keeps quiet rooms from confusing the answer.",de:"Der Rest wird zur\xFCckgehalten, damit ruhige R\xE4ume die Antwort nicht verf\xE4lschen.",fr:"Retenir le reste \xE9vite que les pi\xE8ces calmes brouillent la r\xE9ponse.",nl:"De rest wordt tegengehouden, zodat stille kamers het antwoord niet verstoren.",es:"Retener el resto evita que las habitaciones tranquilas confundan la respuesta."},open:{en:"Open now",de:"Jetzt offen",fr:"Ouvert",nl:"Nu open",es:"Abierto ahora"},closed:{en:"Closed now",de:"Jetzt zu",fr:"Ferm\xE9",nl:"Nu dicht",es:"Cerrado ahora"},noGate:{en:"Nothing here is in use, so this area has no gate yet.",de:"Hier wird nichts verwendet, daher hat dieser Bereich noch keinen Filter.",fr:"Rien n\u2019est utilis\xE9 ici, cette pi\xE8ce n\u2019a donc pas encore de filtre.",nl:"Hier wordt niets gebruikt, dus deze ruimte heeft nog geen filter.",es:"Aqu\xED no se usa nada, as\xED que esta \xE1rea a\xFAn no tiene filtro."},heldBack:{en:"Held back",de:"Zur\xFCckgehalten",fr:"Retenu",nl:"Tegengehouden",es:"Retenido"},ofTheTime:{en:"{percent} of the time",de:"{percent} der Zeit",fr:"{percent} du temps",nl:"{percent} van de tijd",es:"{percent} del tiempo"},opensFor:{en:"Opens for",de:"\xD6ffnet f\xFCr",fr:"S\u2019ouvre pour",nl:"Gaat open voor",es:"Se abre para"},noActivity:{en:"No activity in particular",de:"Keine bestimmte Aktivit\xE4t",fr:"Aucune activit\xE9 en particulier",nl:"Geen bepaalde activiteit",es:"Ninguna actividad en particular"},matters:{en:"What matters",de:"Was z\xE4hlt",fr:"Ce qui compte",nl:"Wat meetelt",es:"Lo que cuenta"},more:{en:"{count} more",de:"{count} weitere",fr:"{count} de plus",nl:"Nog {count}",es:"{count} m\xE1s"},ignored:{en:"Ignored ({count})",de:"Ignoriert ({count})",fr:"Ignor\xE9es ({count})",nl:"Genegeerd ({count})",es:"Ignoradas ({count})"}}});var J,b2=n(()=>{"use strict";P1();c();F();i1();I();K();r1();J=class extends f{constructor(){super(...arguments);this.resident=""}loaded(H,V){return H.status===x1.ERROR?t`<div class="card">${r5(H.error,()=>H.run())}</div>`:H.value===void 0?t`<div class="card">${f2(5)}</div>`:V(H.value)}whose(H,V=this.resident){return e5(l("whose"),H,V,L=>O1(this,"resident-chosen",L))}};p([x({attribute:!1})],J.prototype,"home",2),p([x()],J.prototype,"resident",2)});var Y,Q1=n(()=>{"use strict";c();v1();s1();Y=[N,$,s`
    .card {
      min-width: 0; padding: 16px;
      border: var(--ha-card-border-width, 1px) solid var(--ha-card-border-color, var(--line));
      border-radius: var(--ha-card-border-radius, 12px);
      background: var(--ha-card-background, var(--surface));
      box-shadow: var(--ha-card-box-shadow, none);
    }
    .columns {
      display: grid; gap: 16px;
      grid-template-columns: repeat(auto-fill, minmax(min(100%, 300px), 1fr));
    }
    .between { justify-content: space-between; }
    .lines > li { padding-block: 10px; border-top: 1px solid var(--line); }
    .lines > li:last-child { padding-bottom: 0; }
    .big { font-size: 28px; line-height: 1.2; }
    .stale { opacity: 0.5; }
  `]});var R,L7,w2,e7=n(()=>{"use strict";P1();T();c();F();L1();g();H7();U1();D();K();r1();b2();Q1();R=v(V7),L7=6,w2=class extends J{constructor(){super(...arguments);this.gates=new W(this,{task:([H])=>H.gates(),args:()=>[this.home.api,this.home.status.model_revision]})}render(){if(this.home.status.areas.length)return this.loaded(this.gates,V=>this.content(V));let H=R("noAreasHint");return t`<div class="card">${M1(N2,R("noAreas"),H)}</div>`}content({reduction:H,gates:V}){return t`<div class="stack">
      <section class="card row intro">
        <div><div class="big figure">${y(H)}</div><div class="muted small">${R("heldBackShare")}</div></div>
        <p class="grow">
          ${R("intro")}
          <span class="muted">${R("introWhy")}</span>
        </p>
      </section>
      <div class="columns">
        ${this.home.status.areas.map(L=>{let M=V.find(({id:r})=>r===L.id);return M?this.area(L,M):A})}
      </div>
    </div>`}area(H,V){let L=this.home.status.forwarded.includes(H.id),[M,r]=[V.entities.slice(0,L7),V.entities.slice(L7)];return t`<section class="card stack" aria-label=${H.name}>
      <div class="row ${L?"":"closed"}">
        <span class="badge">${X2(H)}</span>
        <h2 class="grow">${H.name}</h2>
        <span class="tag"><span>${R(L?"open":"closed")}</span></span>
      </div>
      ${V.held_back===null?t`<p class="muted">${R("noGate")}</p>`:t`<div class="stack tight">
              <div class="row between"><h3>${R("heldBack")}</h3><span class="figure">${R("ofTheTime",{percent:y(V.held_back)})}</span></div>
              ${a1(V.held_back)}
            </div>
            <div class="stack tight">
              <h3>${R("opensFor")}</h3>
              <div class="wrap">
                ${V.opened_by.map(i=>i2(this.home.activity(i)))}
                ${V.opened_by.length?A:t`<span class="muted">${R("noActivity")}</span>`}
              </div>
            </div>`}
      ${M.length?t`<div>
              <h3>${R("matters")}</h3>${this.entities(M)}
              ${r.length?t`<details><summary>${R("more",{count:r.length})}</summary>${this.entities(r)}</details>`:A}
            </div>`:A}
      ${V.ignored.length?t`<details ?open=${V.ignored.length<=3}>
              <summary class="heading">${R("ignored",{count:V.ignored.length})}</summary>
              <ul>${V.ignored.map(({name:i,entity_id:o,reason:a})=>t`<li title=${o}>
                  <p>${i}</p><p class="muted small">${R(a)}</p>
                </li>`)}</ul>
            </details>`:A}
    </section>`}entities(H){return t`<ul>${H.map(({name:V,entity_id:L,importance:M,ailment:r})=>t`<li class="row" title=${L}>
        <div class="grow">
          <p>${V}</p>
          ${r?t`<p class="ailment tinted small">${Z(K5)}${R(r)}</p>`:A}
        </div>
        ${a1(M)}<span class="share muted small figure">${y(M)}</span>
      </li>`)}</ul>`}};w2.styles=[Y,s`
      .intro { gap: 20px; }
      .closed { --colour: var(--secondary-text-color); }
      li { margin-top: 6px; }
      li .meter { flex: none; width: 80px; }
      .share { width: 30px; text-align: end; }
      .heading { padding: 0; color: inherit; font-weight: 500; }
      .ailment { --colour: var(--warning-color); --icon: 14px; display: flex; align-items: center; gap: 4px; }
    `],w2=p([h("home-activity-areas")],w2)});var p1,n5=n(()=>{"use strict";p1=e=>e.reduce((C,H)=>C+H,0)});var d2,d5=n(()=>{d2={teach:{en:"Teach it on the timeline",de:"In der Zeitleiste anlernen",fr:"Lui apprendre sur la chronologie",nl:"Bijleren op de tijdlijn",es:"Ense\xF1arle en la cronolog\xEDa"},untested:{en:"Too few labels to say how good it is",de:"Zu wenige Markierungen f\xFCr eine Bewertung",fr:"Trop peu d\u2019\xE9tiquettes pour l\u2019\xE9valuer",nl:"Te weinig labels om het te beoordelen",es:"Faltan etiquetas para evaluarlo"},untestedTaught:{en:"It has learned from your labels, but a fair test needs labelled days that it did not train on. Label a little on a few more days.",de:"Es hat aus deinen Markierungen gelernt, aber ein fairer Test braucht markierte Tage, mit denen es nicht trainiert wurde. Markiere an ein paar weiteren Tagen etwas.",fr:"Il a appris de vos \xE9tiquettes, mais un test honn\xEAte demande des jours \xE9tiquet\xE9s qui n\u2019ont pas servi \xE0 l\u2019entra\xEEner. \xC9tiquetez un peu sur quelques jours de plus.",nl:"Het heeft van je labels geleerd, maar een eerlijke test vraagt gelabelde dagen waarop het niet is getraind. Label op nog een paar dagen iets.",es:"Ha aprendido de tus etiquetas, pero una prueba justa necesita d\xEDas etiquetados con los que no se haya entrenado. Etiqueta un poco en algunos d\xEDas m\xE1s."},starter:{en:"This is a starter model, which goes by what is true of most homes. Confirm or correct a few episodes a day, and it learns yours.",de:"Dies ist ein Startmodell, das sich danach richtet, was in den meisten Haushalten gilt. Best\xE4tige oder korrigiere t\xE4glich ein paar Abschnitte, dann lernt es deinen kennen.",fr:"C\u2019est un mod\xE8le de d\xE9part, fond\xE9 sur ce qui vaut dans la plupart des logements. Confirmez ou corrigez quelques \xE9pisodes par jour, et il apprendra le v\xF4tre.",nl:"Dit is een startmodel, dat afgaat op wat in de meeste huizen geldt. Bevestig of verbeter elke dag een paar episodes, dan leert het dat van jou.",es:"Es un modelo inicial, que se gu\xEDa por lo habitual en la mayor\xEDa de las casas. Confirma o corrige unos episodios al d\xEDa y aprender\xE1 la tuya."},testedOn:{en:"Tested on {duration} of your labels, from days that it did not train on.",de:"Getestet mit deinen Markierungen ({duration}) von Tagen, mit denen es nicht trainiert wurde.",fr:"Test\xE9 sur {duration} de vos \xE9tiquettes, prises dans des jours qui n\u2019ont pas servi \xE0 l\u2019entra\xEEner.",nl:"Getest op {duration} aan labels van jou, van dagen waarop het niet is getraind.",es:"Probado con {duration} de tus etiquetas, de d\xEDas con los que no se entren\xF3."},lastRetrain:{en:"What the last retrain changed",de:"Was das letzte Training ge\xE4ndert hat",fr:"Ce que le dernier entra\xEEnement a chang\xE9",nl:"Wat de laatste training heeft veranderd",es:"Qu\xE9 cambi\xF3 el \xFAltimo entrenamiento"},trainedAt:{en:"Model in use, trained: {day}, {time}",de:"Aktives Modell, trainiert: {day}, {time}",fr:"Mod\xE8le utilis\xE9, entra\xEEn\xE9\xA0: {day}, {time}",nl:"Model in gebruik, getraind: {day}, {time}",es:"Modelo en uso, entrenado: {day}, {time}"},importedAt:{en:"Model in use, imported: {day}, {time}",de:"Aktives Modell, importiert: {day}, {time}",fr:"Mod\xE8le utilis\xE9, import\xE9\xA0: {day}, {time}",nl:"Model in gebruik, ge\xEFmporteerd: {day}, {time}",es:"Modelo en uso, importado: {day}, {time}"},retraining:{en:"Retraining",de:"Training l\xE4uft",fr:"Entra\xEEnement en cours",nl:"Bezig met trainen",es:"Entrenando"},cancel:{en:"Cancel",de:"Abbrechen",fr:"Annuler",nl:"Annuleren",es:"Cancelar"},retrain:{en:"Retrain",de:"Neu trainieren",fr:"R\xE9entra\xEEner",nl:"Opnieuw trainen",es:"Reentrenar"},goBack:{en:"Go back a model",de:"Zum vorigen Modell",fr:"Revenir au mod\xE8le pr\xE9c\xE9dent",nl:"Terug naar vorig model",es:"Volver al modelo anterior"},adminOnly:{en:"It retrains by itself every night. Only an administrator can retrain it now.",de:"Es trainiert jede Nacht von selbst. Nur Administratoren k\xF6nnen es sofort neu trainieren.",fr:"Il se r\xE9entra\xEEne seul chaque nuit. Seul un administrateur peut le faire maintenant.",nl:"Het traint elke nacht vanzelf. Alleen een beheerder kan het nu opnieuw trainen.",es:"Se reentrena solo cada noche. Solo un administrador puede reentrenarlo ahora."},more:{en:"{count} more",de:"{count} weitere",fr:"{count} autres",nl:"nog {count}",es:"{count} m\xE1s"},keptUnproven:{en:"Nothing: the new model was not shown to be better, so this one stays.",de:"Nichts: Das neue Modell hat sich nicht als besser erwiesen, daher bleibt dieses.",fr:"Rien\xA0: le nouveau mod\xE8le ne s\u2019est pas montr\xE9 meilleur, celui-ci reste donc.",nl:"Niets: het nieuwe model bleek niet beter, dus dit blijft.",es:"Nada: el modelo nuevo no demostr\xF3 ser mejor, as\xED que se queda este."},keptSlightly:{en:"Nothing: on your labels the new model scored slightly worse, so this one stays.",de:"Nichts: Das neue Modell schnitt bei deinen Markierungen etwas schlechter ab, daher bleibt dieses.",fr:"Rien\xA0: sur vos \xE9tiquettes, le nouveau mod\xE8le a fait un peu moins bien, celui-ci reste donc.",nl:"Niets: op je labels scoorde het nieuwe model iets slechter, dus dit blijft.",es:"Nada: con tus etiquetas el modelo nuevo puntu\xF3 algo peor, as\xED que se queda este."},kept:{en:"Nothing: on your labels the new model scored worse ({worse} against {better}), so this one stays.",de:"Nichts: Das neue Modell schnitt bei deinen Markierungen schlechter ab ({worse} gegen\xFCber {better}), daher bleibt dieses.",fr:"Rien\xA0: sur vos \xE9tiquettes, le nouveau mod\xE8le a fait moins bien ({worse} contre {better}), celui-ci reste donc.",nl:"Niets: op je labels scoorde het nieuwe model slechter ({worse} tegen {better}), dus dit blijft.",es:"Nada: con tus etiquetas el modelo nuevo puntu\xF3 peor ({worse} frente a {better}), as\xED que se queda este."},first:{en:"This is the first model.",de:"Dies ist das erste Modell.",fr:"C\u2019est le premier mod\xE8le.",nl:"Dit is het eerste model.",es:"Este es el primer modelo."},about:{en:"{name}: {sentence}",de:"{name}: {sentence}",fr:"{name}\xA0: {sentence}",nl:"{name}: {sentence}",es:"{name}: {sentence}"},moreExamples:{en:{one:"It learned from {count} more example.",other:"It learned from {count} more examples."},de:{one:"Es hat aus {count} weiteren Beispiel gelernt.",other:"Es hat aus {count} weiteren Beispielen gelernt."},fr:{one:"Il a appris de {count} exemple de plus.",other:"Il a appris de {count} exemples de plus."},nl:{one:"Het leerde van {count} voorbeeld meer.",other:"Het leerde van {count} voorbeelden meer."},es:{one:"Ha aprendido de {count} ejemplo m\xE1s.",other:"Ha aprendido de {count} ejemplos m\xE1s."}},fewerExamples:{en:{one:"It has {count} example fewer.",other:"It has {count} examples fewer."},de:{one:"Es hat {count} Beispiel weniger.",other:"Es hat {count} Beispiele weniger."},fr:{one:"Il a {count} exemple de moins.",other:"Il a {count} exemples de moins."},nl:{one:"Het heeft {count} voorbeeld minder.",other:"Het heeft {count} voorbeelden minder."},es:{one:"Tiene {count} ejemplo menos.",other:"Tiene {count} ejemplos menos."}},firstScore:{en:"It has its first score.",de:"Es hat seine erste Bewertung.",fr:"Il a son premier score.",nl:"Het heeft zijn eerste score.",es:"Tiene su primera puntuaci\xF3n."},scoreMoved:{en:"Its score went from {before} to {after}.",de:"Seine Bewertung ging von {before} auf {after}.",fr:"Son score est pass\xE9 de {before} \xE0 {after}.",nl:"De score ging van {before} naar {after}.",es:"Su puntuaci\xF3n pas\xF3 de {before} a {after}."},learned:{en:"It now knows {names}.",de:"Es kennt jetzt {names}.",fr:"Il conna\xEEt maintenant {names}.",nl:"Het kent nu {names}.",es:"Ahora conoce {names}."},forgotten:{en:"It no longer knows {names}.",de:"Es kennt {names} nicht mehr.",fr:"Il ne conna\xEEt plus {names}.",nl:"Het kent {names} niet meer.",es:"Ya no conoce {names}."},nowUsed:{en:"It now uses {names}.",de:"Es verwendet jetzt {names}.",fr:"Il utilise maintenant {names}.",nl:"Het gebruikt nu {names}.",es:"Ahora usa {names}."},noLongerUsed:{en:"It no longer uses {names}.",de:"Es verwendet {names} nicht mehr.",fr:"Il n\u2019utilise plus {names}.",nl:"Het gebruikt {names} niet meer.",es:"Ya no usa {names}."},same:{en:"Nothing that shows: the examples, entities and scores are the same.",de:"Nichts Sichtbares: Beispiele, Entit\xE4ten und Bewertungen sind gleich.",fr:"Rien de visible\xA0: les exemples, les entit\xE9s et les scores sont les m\xEAmes.",nl:"Niets zichtbaars: de voorbeelden, entiteiten en scores zijn gelijk.",es:"Nada visible: los ejemplos, las entidades y las puntuaciones son iguales."},veryGood:{en:"Very good",de:"Sehr gut",fr:"Tr\xE8s bon",nl:"Zeer goed",es:"Muy bien"},good:{en:"Good",de:"Gut",fr:"Bon",nl:"Goed",es:"Bien"},fair:{en:"Fair",de:"M\xE4\xDFig",fr:"Moyen",nl:"Matig",es:"Regular"},poor:{en:"Poor",de:"Schwach",fr:"Faible",nl:"Zwak",es:"Mal"},was:{en:"was {grade}",de:"zuvor {grade}",fr:"avant\xA0: {grade}",nl:"was {grade}",es:"antes: {grade}"},tooFewToTest:{en:"Too few labels to test it on.",de:"Zu wenige Markierungen f\xFCr einen Test.",fr:"Trop peu d\u2019\xE9tiquettes pour le tester.",nl:"Te weinig labels om op te testen.",es:"Faltan etiquetas para probarlo."},noneToTest:{en:"No labels yet to test it on.",de:"Noch keine Markierungen f\xFCr einen Test.",fr:"Pas encore d\u2019\xE9tiquettes pour le tester.",nl:"Nog geen labels om op te testen.",es:"A\xFAn no hay etiquetas para probarlo."},notices:{en:"Notices {recall} of it, and is right {precision} of the times it says so.",de:"Erkennt {recall} davon und liegt in {precision} der F\xE4lle richtig, wenn es das meldet.",fr:"En rep\xE8re {recall}, et a raison {precision} des fois o\xF9 il l\u2019annonce.",nl:"Merkt er {recall} van op, en heeft in {precision} van de meldingen gelijk.",es:"Detecta el {recall} y acierta el {precision} de las veces que lo indica."},neverNoticed:{en:"Never noticed it in the test.",de:"Im Test nie erkannt.",fr:"Jamais rep\xE9r\xE9 pendant le test.",nl:"In de test nooit opgemerkt.",es:"Nunca lo detect\xF3 en la prueba."},mistakenFor:{en:"Mistaken for {names}.",de:"Verwechselt mit {names}.",fr:"Confondu avec {names}.",nl:"Verward met {names}.",es:"Se confunde con {names}."},examples:{en:{one:"{count} example",other:"{count} examples"},de:{one:"{count} Beispiel",other:"{count} Beispiele"},fr:{one:"{count} exemple",other:"{count} exemples"},nl:{one:"{count} voorbeeld",other:"{count} voorbeelden"},es:{one:"{count} ejemplo",other:"{count} ejemplos"}},notTested:{en:"Not tested",de:"Nicht getestet",fr:"Non test\xE9",nl:"Niet getest",es:"Sin probar"},needs:{en:{one:"Needs {count} example",other:"Needs {count} examples"},de:{one:"Braucht {count} Beispiel",other:"Braucht {count} Beispiele"},fr:{one:"Il faut {count} exemple",other:"Il faut {count} exemples"},nl:{one:"{count} voorbeeld nodig",other:"{count} voorbeelden nodig"},es:{one:"Necesita {count} ejemplo",other:"Necesita {count} ejemplos"}},needsMore:{en:{one:"Needs {count} more example",other:"Needs {count} more examples"},de:{one:"Braucht noch {count} Beispiel",other:"Braucht noch {count} Beispiele"},fr:{one:"Il faut encore {count} exemple",other:"Il faut encore {count} exemples"},nl:{one:"Nog {count} voorbeeld nodig",other:"Nog {count} voorbeelden nodig"},es:{one:"Necesita {count} ejemplo m\xE1s",other:"Necesita {count} ejemplos m\xE1s"}},needsSome:{en:"Needs more examples",de:"Braucht mehr Beispiele",fr:"Il faut plus d\u2019exemples",nl:"Meer voorbeelden nodig",es:"Necesita m\xE1s ejemplos"},eachActivity:{en:"Each activity",de:"Jede Aktivit\xE4t",fr:"Chaque activit\xE9",nl:"Elke activiteit",es:"Cada actividad"},notLearned:{en:"Not learned yet",de:"Noch nicht gelernt",fr:"Pas encore appris",nl:"Nog niet geleerd",es:"A\xFAn sin aprender"},notLearnedHint:{en:"Label a few examples of any that you want it to recognise.",de:"Markiere ein paar Beispiele f\xFCr alles, was es erkennen soll.",fr:"\xC9tiquetez quelques exemples de celles qu\u2019il doit reconna\xEEtre.",nl:"Label een paar voorbeelden van wat het moet herkennen.",es:"Etiqueta algunos ejemplos de las que quieras que reconozca."},score:{en:"Score",de:"Bewertung",fr:"Score",nl:"Score",es:"Puntuaci\xF3n"},scoreMeaning:{en:"How well it recognises each activity, on average. A rare one counts as much as a common one.",de:"Wie gut es die Aktivit\xE4ten im Mittel erkennt. Eine seltene z\xE4hlt so viel wie eine h\xE4ufige.",fr:"La qualit\xE9 moyenne de la reconnaissance de chaque activit\xE9. Une activit\xE9 rare compte autant qu\u2019une fr\xE9quente.",nl:"Hoe goed het elke activiteit gemiddeld herkent. Een zeldzame telt even zwaar als een veelvoorkomende.",es:"Lo bien que reconoce cada actividad, de media. Una poco frecuente cuenta igual que una habitual."},scoreOf:{en:"Score for {name}: {percent}",de:"Bewertung f\xFCr {name}: {percent}",fr:"Score pour {name}\xA0: {percent}",nl:"Score voor {name}: {percent}",es:"Puntuaci\xF3n de {name}: {percent}"},starterInUse:{en:"The starter model is in use",de:"Das Startmodell ist aktiv",fr:"Le mod\xE8le de d\xE9part est utilis\xE9",nl:"Het startmodel is in gebruik",es:"Se usa el modelo inicial"},starterDespiteLabels:{en:{one:"It goes by what is true of most homes, and has not learned from your {count} label. A retrain uses it.",other:"It goes by what is true of most homes, and has not learned from your {count} labels. A retrain uses them."},de:{one:"Es richtet sich danach, was in den meisten Haushalten gilt, und hat nicht aus deiner {count} Markierung gelernt. Ein neues Training nutzt sie.",other:"Es richtet sich danach, was in den meisten Haushalten gilt, und hat nicht aus deinen {count} Markierungen gelernt. Ein neues Training nutzt sie."},fr:{one:"Il se fonde sur ce qui vaut dans la plupart des logements, et n\u2019a pas appris de votre {count} \xE9tiquette. Un nouvel entra\xEEnement l\u2019utilisera.",other:"Il se fonde sur ce qui vaut dans la plupart des logements, et n\u2019a pas appris de vos {count} \xE9tiquettes. Un nouvel entra\xEEnement les utilisera."},nl:{one:"Het gaat af op wat in de meeste huizen geldt, en heeft niet van je {count} label geleerd. Een nieuwe training gebruikt het.",other:"Het gaat af op wat in de meeste huizen geldt, en heeft niet van je {count} labels geleerd. Een nieuwe training gebruikt ze."},es:{one:"Se gu\xEDa por lo habitual en la mayor\xEDa de las casas y no ha aprendido de tu {count} etiqueta. Al reentrenar la usar\xE1.",other:"Se gu\xEDa por lo habitual en la mayor\xEDa de las casas y no ha aprendido de tus {count} etiquetas. Al reentrenar las usar\xE1."}},notLearnedFrom:{en:{one:"This model has not learned from your {count} label of it.",other:"This model has not learned from your {count} labels of it."},de:{one:"Dieses Modell hat nicht aus deiner {count} Markierung dazu gelernt.",other:"Dieses Modell hat nicht aus deinen {count} Markierungen dazu gelernt."},fr:{one:"Ce mod\xE8le n\u2019a pas appris de votre {count} \xE9tiquette pour cette activit\xE9.",other:"Ce mod\xE8le n\u2019a pas appris de vos {count} \xE9tiquettes pour cette activit\xE9."},nl:{one:"Dit model heeft niet van je {count} label hiervoor geleerd.",other:"Dit model heeft niet van je {count} labels hiervoor geleerd."},es:{one:"Este modelo no ha aprendido de tu {count} etiqueta de esto.",other:"Este modelo no ha aprendido de tus {count} etiquetas de esto."}},wentBack:{en:"You went back to this model",de:"Du bist zu diesem Modell zur\xFCckgekehrt",fr:"Vous \xEAtes revenu \xE0 ce mod\xE8le",nl:"Je bent teruggegaan naar dit model",es:"Has vuelto a este modelo"},newerKept:{en:"The newer model is kept, and you can return to it.",de:"Das neuere Modell bleibt erhalten, du kannst dorthin zur\xFCckkehren.",fr:"Le mod\xE8le plus r\xE9cent est conserv\xE9, et vous pouvez y retourner.",nl:"Het nieuwere model is bewaard, en je kunt ernaar terug.",es:"El modelo m\xE1s reciente se conserva y puedes volver a \xE9l."},newerScore:{en:"Its score is {percent}.",de:"Seine Bewertung ist {percent}.",fr:"Son score est de {percent}.",nl:"De score daarvan is {percent}.",es:"Su puntuaci\xF3n es del {percent}."},goForward:{en:"Return to the newer model",de:"Zum neueren Modell",fr:"Retourner au mod\xE8le r\xE9cent",nl:"Naar het nieuwere model",es:"Volver al modelo m\xE1s reciente"},lastImport:{en:"What the import changed",de:"Was der Import ge\xE4ndert hat",fr:"Ce que l\u2019import a chang\xE9",nl:"Wat de import heeft veranderd",es:"Qu\xE9 cambi\xF3 la importaci\xF3n"}}});function W5(e){let C=e.length-M7;return A2(C>1?[...e.slice(0,M7),b("more",{count:C})]:e)}function y4(e,{changes:C,rejected:H,newer:V,residents:L}){if(H){let{challenger:u,incumbent:S}=H;if(u===null||S===null||u>=S)return[b("keptUnproven")];let[q,m1]=[y(u),y(S)];return[b(q===m1?"keptSlightly":"kept",{worse:q,better:m1})]}if(V){let u=V.score===null?[]:[b("newerScore",{percent:y(V.score)})];return[b("newerKept"),...u]}if(!C)return[b("first")];let{learned:M,forgotten:r,now_used:i,no_longer_used:o}=C,a=u=>W5(u.map(S=>e.activity(S).name)),m=[...L.flatMap(({id:u,score:S,previous_score:q,new_examples:m1})=>{let[T2,R2]=[q,S].map(J1=>J1!==null&&y(J1));return[m1>0&&b("moreExamples",{count:m1}),m1<0&&b("fewerExamples",{count:-m1}),R2&&!T2&&b("firstScore"),R2&&T2&&R2!==T2&&b("scoreMoved",{before:T2,after:R2})].map(J1=>J1&&L.length>1?b("about",{name:e.person(u).name,sentence:J1}):J1)}),M.length>0&&b("learned",{names:a(M)}),r.length>0&&b("forgotten",{names:a(r)}),i.length>0&&b("nowUsed",{names:W5(i)}),o.length>0&&b("noLongerUsed",{names:W5(o)})].filter(u=>!!u);return m.length?m:[b("same")]}function r7({rejected:e,newer:C,imported:H}){return b(e?"lastRetrain":C?"wentBack":H?"lastImport":"lastRetrain")}function t7(e,C){return t`<ul class="changes">${y4(e,C).map(H=>t`<li>${H}</li>`)}</ul>`}var b,M7,i7=n(()=>{"use strict";c();L1();g();d5();b=v(d2),M7=3});function I5(e){return e>=.9?B("veryGood"):e>=.75?B("good"):e>=.5?B("fair"):B("poor")}function b4(e,{score:C,mistaken_for:H,examples:V,labels:L}){if(!C){let r=L?B("notLearnedFrom",{count:L}):B("noneToTest");return t`<p class="muted">${V?B("tooFewToTest"):r}</p>`}let M=H.map(({activity:r,share:i})=>`${e.activity(r).name} (${y(i)})`);return t`<p>
      ${C.recall?B("notices",{recall:y(C.recall),precision:y(C.precision)}):B("neverNoticed")}
    </p>
    ${M.length?t`<p class="muted">${B("mistakenFor",{names:A2(M)})}</p>`:A}`}function w4(e,C,H){let V=e.activity(C.activity),{score:L,examples:M,previous_f1:r}=C,i=M||C.labels,o=L&&r!==null?I5(r):void 0;return t`<li class="result">
    ${k1(V)}
    <div class="name"><h3>${V.name}</h3><p class="muted small">${B("examples",{count:M})}</p></div>
    <div class="grade">
      ${L?t`<b>${I5(L.f1)}</b>
              ${o&&o!==I5(L.f1)?t`<span class="muted small">${B("was",{grade:o.toLowerCase()})}</span>`:A}
              ${a1(L.f1,V.colour)}`:t`<span class="muted">${B("notTested")}</span>`}
    </div>
    <div class="story">
      ${b4(e,C)}
      ${C.needs_examples?t`<span class="tag"><span>${i<H?B(i?"needsMore":"needs",{count:H-i}):B("needsSome")}</span></span>`:A}
    </div>
  </li>`}function o7(e,C,H){let{activities:V,score:L}=C,{name:M}=e.person(C.id),r=e.status.activities.filter(({id:i})=>!V.some(({activity:o})=>o===i)).map(({id:i})=>i2(e.activity(i)));return t`<section class="card stack tight">
    <div>
      <h2>${B("eachActivity")}</h2>
      ${L!==null&&H.residents.length>1?t`<p class="muted">${B("scoreOf",{name:M,percent:y(L)})}</p>`:A}
    </div>
    <ul class="lines">${V.map(i=>w4(e,i,H.enough_examples))}</ul>
    ${r.length?t`<div class="unknown stack tight">
            <div><h3>${B("notLearned")}</h3><p class="muted">${B("notLearnedHint")}</p></div>
            <div class="wrap">${r}</div>
          </div>`:A}
  </section>`}var B,a7,A7=n(()=>{"use strict";c();L1();g();d5();U1();K();B=v(d2);a7=s`
  .result { display: grid; grid-template-columns: 40px 150px 150px 1fr; gap: 4px 16px; align-items: center; }
  .unknown { padding-top: 12px; border-top: 1px solid var(--line); }
  .grade .meter { margin-top: 4px; }
  .story { display: grid; grid-template-columns: 1fr auto; align-items: center; padding-inline-start: 8px; }
  .story p { grid-column: 1; }
  .story .tag { --colour: var(--warning-color); grid-area: 1 / 2 / span 2; }
  @media (max-width: 1100px) {
    .result { grid-template-columns: 40px 1fr 130px; column-gap: 12px; }
    .story { display: block; grid-column: 2 / -1; padding: 0; }
    .story .tag { margin-top: 4px; }
  }
`});var P,p2,n7=n(()=>{"use strict";P1();T();c();F();n2();j();i1();n5();L1();g();d5();D();K();r1();a2();b2();Q1();i7();A7();P=v(d2),p2=class extends J{constructor(){super(...arguments);this.cancelled=!1;this.info=new W(this,{task:([H])=>H.model(),args:()=>[this.home.api,this.home.status.model_revision,this.home.status.label_revision]})}async attempt(H){V1(),this.error=void 0,this.cancelled=!1;try{await H}catch(V){this.cancelled||(this.error=H1(V))}}cancel(){this.attempt(this.home.api.cancelRetrain()),this.cancelled=!0}render(){return this.loaded(this.info,H=>{let V=H.residents.find(({id:M})=>M===this.resident)??H.residents[0],L=H.residents.map(({id:M})=>this.home.person(M));return t`<div class="stack">
        <div class="top">
          <section class="card stack between">
            <div class="stack tight">${this.verdict(H)}</div>
            <div><a class="button tonal" href=${u1("/timeline",T1())} @click=${C1}>
              ${Z(u3)}${P("teach")}
            </a></div>
          </section>
          <section class="card stack between">${this.training(H)}</section>
        </div>
        ${this.whose(L,V?.id)}
        ${V?o7(this.home,V,H):A}
      </div>`})}verdict({score:H,labels:V,residents:L}){let{taught:M}=this.home.status,r=(o,a)=>t`<h2>${o}</h2><p class="muted">${a}</p>`;if(H===null)return M?r(P("untested"),P("untestedTaught")):V?r(P("starterInUse"),P("starterDespiteLabels",{count:V})):r(P("untested"),P("starter"));let i=p1(L.map(({minutes:o})=>o))*k;return t`<h2>${P("score")}</h2>
      <div class="big score">${y(H)}</div>
      ${a1(H)}
      <p class="muted">${P("scoreMeaning")} ${i?P("testedOn",{duration:E(i)}):A}</p>`}training(H){let{clock:V,api:L,status:M}=this.home,{progress:r}=M,i=r!==null;return t`<div class="stack tight">
        <div>
          <h2>${r7(H)}</h2>
          <p class="muted">
            ${P(H.imported?"importedAt":"trainedAt",{day:V.dayOf(H.trained_at),time:V.time(H.trained_at)})}
          </p>
        </div>
        ${t7(this.home,H)}
        ${i?A:A1(this.error??H.error??void 0)}
      </div>
      <div class="stack tight">
        ${i?t`<div role="progressbar" aria-label=${P("retraining")} aria-valuenow=${Math.round(100*r)}>
                <div class="row between small"><span>${P("retraining")}…</span><span class="figure">${y(r)}</span></div>
                ${a1(r)}
              </div>`:A}
        ${M.is_admin?t`<div class="wrap">
                <button class=${i?"tonal":"filled"} @click=${()=>i?this.cancel():this.attempt(L.retrain())}>
                  ${P(i?"cancel":"retrain")}
                </button>
                <button ?disabled=${i||!(H.changes||H.newer)} @click=${()=>this.attempt(L.goBack())}>${H.newer?P("goForward"):P("goBack")}</button>
              </div>`:t`<p class="muted small">${P("adminOnly")}</p>`}
      </div>`}};p2.styles=[Y,a7,s`
      .top { display: grid; gap: 16px; grid-template-columns: repeat(auto-fit, minmax(min(100%, 360px), 1fr)); }
      .changes { padding-inline-start: 18px; list-style: disc; }
    `],p([w()],p2.prototype,"error",2),p2=p([h("home-activity-model")],p2)});var p7,d7=n(()=>{p7={weeks:{en:{one:"{count} week",other:"{count} weeks"},de:{one:"{count} Woche",other:"{count} Wochen"},fr:{one:"{count} semaine",other:"{count} semaines"},nl:{one:"{count} week",other:"{count} weken"},es:{one:"{count} semana",other:"{count} semanas"}},period:{en:"Period",de:"Zeitraum",fr:"P\xE9riode",nl:"Periode",es:"Periodo"},noRoutine:{en:"No routine yet",de:"Noch keine Routine",fr:"Pas encore de routine",nl:"Nog geen routine",es:"A\xFAn no hay rutina"},noRoutineHint:{en:"Each day appears here as it is recognised. Look again tomorrow.",de:"Jeder Tag erscheint hier, sobald er erkannt wird. Schau morgen wieder vorbei.",fr:"Chaque journ\xE9e appara\xEEt ici une fois reconnue. Revenez demain.",nl:"Elke dag verschijnt hier zodra hij is herkend. Kijk morgen nog eens.",es:"Cada d\xEDa aparece aqu\xED a medida que se reconoce. Vuelve ma\xF1ana."},overNights:{en:{one:"Over {count} night",other:"Over {count} nights"},de:{one:"Aus {count} Nacht",other:"Aus {count} N\xE4chten"},fr:{one:"Sur {count} nuit",other:"Sur {count} nuits"},nl:{one:"Over {count} nacht",other:"Over {count} nachten"},es:{one:"En {count} noche",other:"En {count} noches"}},needsNights:{en:"Needs three nights",de:"Braucht drei N\xE4chte",fr:"Il faut trois nuits",nl:"Drie nachten nodig",es:"Necesita tres noches"},usualBed:{en:"Usual bedtime",de:"Meist im Bett um",fr:"Coucher habituel",nl:"Meestal naar bed om",es:"Suele acostarse a las"},usualWake:{en:"Usually up at",de:"Meist auf um",fr:"Lever habituel",nl:"Meestal op om",es:"Suele levantarse a las"},hoursADay:{en:"Hours a day",de:"Stunden pro Tag",fr:"Heures par jour",nl:"Uren per dag",es:"Horas al d\xEDa"},hoursADayHint:{en:"The daily average of each activity. Pick one to follow it from day to day.",de:"Der Tagesdurchschnitt jeder Aktivit\xE4t. W\xE4hle eine, um sie von Tag zu Tag zu verfolgen.",fr:"La moyenne quotidienne de chaque activit\xE9. Choisissez-en une pour la suivre jour apr\xE8s jour.",nl:"Het daggemiddelde van elke activiteit. Kies er een om die van dag tot dag te volgen.",es:"La media diaria de cada actividad. Elige una para seguirla d\xEDa a d\xEDa."},day:{en:"Day",de:"Tag",fr:"Jour",nl:"Dag",es:"D\xEDa"},hours:{en:"Hours",de:"Stunden",fr:"Heures",nl:"Uren",es:"Horas"},total:{en:"Total",de:"Gesamt",fr:"Total",nl:"Totaal",es:"Total"},nightBefore:{en:"The night before",de:"Die Nacht davor",fr:"La nuit pr\xE9c\xE9dente",nl:"De nacht ervoor",es:"La noche anterior"}}});function R4(e){let C=e.filter(L=>p1(Object.values(L.hours))>=T4),H=C.length?C:e,V=L=>p1(H.map(M=>M.hours[L]??0))/H.length;return[...new Set(e.flatMap(L=>Object.keys(L.hours)))].map(L=>[L,V(L)]).sort((L,M)=>M[1]-L[1])}var _,P4,T4,q1,m7=n(()=>{"use strict";P1();T();c();F();j();n5();I();L1();g();d7();D();K();r1();b2();Q1();_=v(p7),P4=()=>[1,2,4,8].map(e=>({id:`${7*e}`,name:_("weeks",{count:e})})),T4=20;q1=class extends J{constructor(){super(...arguments);this.period="14";this.routine=new W(this,{task:([H,V,L])=>H.routine(V,Number(L)),args:()=>{let{api:H,status:V}=this.home;return[H,this.resident,this.period,V.label_revision,V.model_revision]}})}render(){return t`<div class="stack">
      <div class="wrap between">
        ${this.whose(this.home.status.people)}
        ${e5(_("period"),P4(),this.period,H=>{this.period=H})}
      </div>
      ${this.loaded(this.routine,H=>this.content(H))}
    </div>`}content({days:H,usual:V}){if(!H.length){let i=_("noRoutineHint");return t`<div class="card">${M1(E2,_("noRoutine"),i)}</div>`}let L=(i,o,a,d)=>t`<section class="card row" style="--colour:${o}">
        <span class="badge">${Z(i)}</span>
        <div class="grow">
          <h3 class="muted">${a}</h3>
          <div class="big figure">${d===void 0?"\u2013":this.home.clock.timeOfDay(d)}</div>
          <div class="muted small">${V?_("overNights",{count:V.nights}):_("needsNights")}</div>
        </div>
      </section>`,M=R4(H),r=M.find(([i])=>i===this.only)?.[0];return t`<div class="tiles">
        ${L(T3,"#5c6bc0",_("usualBed"),V?.bed)}
        ${L(R3,"#ef6c00",_("usualWake"),V?.wake)}
      </div>
      <section class="card stack">
        <div>
          <h2>${_("hoursADay")}</h2>
          <p class="muted">${_("hoursADayHint")}</p>
        </div>
        <div class="wrap" role="group" aria-label=${l("activity")}>
          ${M.map(([i,o])=>this.key(i,o,i===r))}
        </div>
        ${this.chart(H,r?[r]:M.map(([i])=>i),r)}
      </section>`}key(H,V,L){let{colour:M,glyph:r,name:i}=this.home.activity(H);return t`<button class="chip tinted key" style="--colour:${M}" aria-pressed=${L} @click=${()=>{this.only=L?void 0:H}}>
      ${r}<span class="cut">${i}</span><span class="muted">${E(V*U)}</span>
    </button>`}chart(H,V,L){let{clock:M}=this.home,r=H.map(o=>p1(V.map(a=>o.hours[a]??0))),i=Math.max(L?0:24,...r);return t`<table class=${L?"":"all"}>
      <tr class="muted small">
        <th scope="col">${_("day")}</th><th scope="col" class="hours">${_("hours")}</th>
        <th scope="col" class="last">${_(L?"total":"nightBefore")}</th>
      </tr>
      ${H.map((o,a)=>{let d=r[a]?E(r[a]*U):"\u2013";return t`<tr>
          <th scope="row" class="small figure">${M.dayName(o.date)}</th>
          <td><div class="bar">${V.map(m=>this.segment(m,o.hours[m],i))}</div></td>
          <td class="last muted small figure">${L?d:o.night?M.span(o.night):"\u2013"}</td>
        </tr>`})}
    </table>`}segment(H,V,L){if(!V)return A;let{colour:M,glyph:r,name:i}=this.home.activity(H),o=`${i}, ${E(V*U)}`;return t`<span class="segment" role="img" aria-label=${o} title=${o}
      style="--colour:${M};width:${100*V/L}%">${r}<b class="small figure">${x0(V)}</b></span>`}};q1.styles=[Y,s`
      .tiles { display: grid; grid-template-columns: 1fr 1fr; gap: 16px; }
      .key { gap: 4px; padding: 0 8px; font-size: 12px; font-weight: 400; }
      .key > :last-child { flex: none; }
      table { width: 100%; border-spacing: 0 4px; }
      th, td { padding: 0; font-weight: 400; text-align: start; white-space: nowrap; }
      th:first-child { padding-inline-end: 12px; }
      .hours { width: 100%; }
      .last { padding-inline-start: 12px; text-align: end; }
      .bar { display: flex; height: 26px; overflow: hidden; border-radius: 6px; background: var(--faint); }
      .segment { box-shadow: inset -1px 0 color-mix(in srgb, var(--surface) 60%, transparent); }
      table:not(.all) .segment b { display: none; }
      @container (max-width: 46px) { .segment b { display: none; } }
      @media (max-width: 600px) {
        .tiles { gap: 8px; }
        .tiles .badge, .all .last { display: none; }
      }
    `],p([w()],q1.prototype,"period",2),p([w()],q1.prototype,"only",2),q1=p([h("home-activity-routine")],q1)});var D1,B2=n(()=>{D1={previousDay:{en:"Previous day",de:"Vorheriger Tag",fr:"Jour pr\xE9c\xE9dent",nl:"Vorige dag",es:"D\xEDa anterior"},nextDay:{en:"Next day",de:"N\xE4chster Tag",fr:"Jour suivant",nl:"Volgende dag",es:"D\xEDa siguiente"},day:{en:"Day",de:"Tag",fr:"Jour",nl:"Dag",es:"D\xEDa"},labelsFailed:{en:"The labels could not be loaded.",de:"Die Markierungen konnten nicht geladen werden.",fr:"Les \xE9tiquettes n\u2019ont pas pu \xEAtre charg\xE9es.",nl:"De labels konden niet worden geladen.",es:"No se han podido cargar las etiquetas."},addLabel:{en:"Add label",de:"Markieren",fr:"\xC9tiqueter",nl:"Labelen",es:"Etiquetar"},zoomOut:{en:"Zoom out",de:"Verkleinern",fr:"Zoom arri\xE8re",nl:"Uitzoomen",es:"Alejar"},zoomIn:{en:"Zoom in",de:"Vergr\xF6\xDFern",fr:"Zoom avant",nl:"Inzoomen",es:"Acercar"},recognised:{en:"Recognised",de:"Erkannt",fr:"Reconnu",nl:"Herkend",es:"Reconocido"},nothingRecognised:{en:"Nothing was recognised on this day",de:"An diesem Tag wurde nichts erkannt",fr:"Rien n\u2019a \xE9t\xE9 reconnu ce jour-l\xE0",nl:"Op deze dag is niets herkend",es:"No se reconoci\xF3 nada este d\xEDa"},labels:{en:"Labels",de:"Markierungen",fr:"\xC9tiquettes",nl:"Labels",es:"Etiquetas"},gateOpen:{en:"Gate open",de:"Filter offen",fr:"Filtre ouvert",nl:"Filter open",es:"Filtro abierto"},sensorChanges:{en:"Sensor changes",de:"Sensor\xE4nderungen",fr:"Changements des capteurs",nl:"Sensorwijzigingen",es:"Cambios de los sensores"},dragTip:{en:"Drag along Labels to add one. Drag an end to resize.",de:"Ziehe entlang der Markierungen, um eine hinzuzuf\xFCgen. Ziehe an einem Ende, um die L\xE4nge zu \xE4ndern.",fr:"Faites glisser le long des \xE9tiquettes pour en ajouter une. Tirez une extr\xE9mit\xE9 pour l\u2019ajuster.",nl:"Sleep langs Labels om er een toe te voegen. Sleep een uiteinde om de lengte te wijzigen.",es:"Arrastra por Etiquetas para a\xF1adir una. Arrastra un extremo para ajustarla."},dragHere:{en:"Drag here to label",de:"Zum Markieren hier ziehen",fr:"Glissez ici pour \xE9tiqueter",nl:"Sleep hier om te labelen",es:"Arrastra aqu\xED para etiquetar"},noLabels:{en:"No labels",de:"Keine Markierungen",fr:"Aucune \xE9tiquette",nl:"Geen labels",es:"Sin etiquetas"},fromSource:{en:"from {source}",de:"von {source}",fr:"de {source}",nl:"van {source}",es:"de {source}"},forEveryone:{en:"for everyone",de:"f\xFCr alle",fr:"pour tout le monde",nl:"voor iedereen",es:"para todos"},noChange:{en:"No sensor changed",de:"Kein Sensor hat sich ge\xE4ndert",fr:"Aucun capteur n\u2019a chang\xE9",nl:"Geen sensor is veranderd",es:"Ning\xFAn sensor cambi\xF3"},changes:{en:{one:"{count} change",other:"{count} changes"},de:{one:"{count} \xC4nderung",other:"{count} \xC4nderungen"},fr:{one:"{count} changement",other:"{count} changements"},nl:{one:"{count} wijziging",other:"{count} wijzigingen"},es:{one:"{count} cambio",other:"{count} cambios"}},openFor:{en:"open for {duration}",de:"{duration} offen",fr:"ouvert pendant {duration}",nl:"{duration} open",es:"abierto durante {duration}"},neverOpen:{en:"never open",de:"nie offen",fr:"jamais ouvert",nl:"nooit open",es:"nunca abierto"},openDuring:{en:"Open {span}",de:"Offen {span}",fr:"Ouvert {span}",nl:"Open {span}",es:"Abierto {span}"},episodes:{en:"Episodes",de:"Abschnitte",fr:"\xC9pisodes",nl:"Episodes",es:"Episodios"},confirmed:{en:"Confirmed",de:"Best\xE4tigt",fr:"Confirm\xE9",nl:"Bevestigd",es:"Confirmado"},was:{en:"Was {activity}",de:"War: {activity}",fr:"C\u2019\xE9tait\xA0: {activity}",nl:"Was: {activity}",es:"Era: {activity}"},confirm:{en:"Confirm",de:"Best\xE4tigen",fr:"Confirmer",nl:"Bevestigen",es:"Confirmar"},confirmThis:{en:"Confirm {episode}",de:"Best\xE4tigen: {episode}",fr:"Confirmer\xA0: {episode}",nl:"Bevestigen: {episode}",es:"Confirmar: {episode}"},correctThis:{en:"Correct {episode}",de:"Korrigieren: {episode}",fr:"Corriger\xA0: {episode}",nl:"Verbeteren: {episode}",es:"Corregir: {episode}"},pickResident:{en:"Pick a resident to confirm what they did.",de:"W\xE4hle eine Person, um zu best\xE4tigen, was sie getan hat.",fr:"Choisissez un r\xE9sident pour confirmer ce qu\u2019il a fait.",nl:"Kies een bewoner om te bevestigen wat die deed.",es:"Elige a un residente para confirmar lo que hizo."},confirmHint:{en:"Confirm what was right, and correct what was not.",de:"Best\xE4tige, was stimmte, und korrigiere den Rest.",fr:"Confirmez ce qui \xE9tait juste et corrigez le reste.",nl:"Bevestig wat klopte en verbeter de rest.",es:"Confirma lo que era correcto y corrige lo dem\xE1s."}}});var l7,p5,v7=n(()=>{l7=e=>(...C)=>({_$litDirective$:e,values:C}),p5=class{constructor(C){}get _$AU(){return this._$AM._$AU}_$AT(C,H,V){this._$Ct=C,this._$AM=H,this._$Ci=V}_$AS(C,H){return this.update(C,H)}update(C,H){return this.render(...H)}}});var E4,U5,s7=n(()=>{e2();v7();E4={},U5=l7(class extends p5{constructor(){super(...arguments),this.ot=E4}render(e,C){return C()}update(e,[C,H]){if(Array.isArray(C)){if(Array.isArray(this.ot)&&this.ot.length===C.length&&C.every((V,L)=>V===this.ot[L]))return t1}else if(this.ot===C)return t1;return this.ot=Array.isArray(C)?Array.from(C):C,this.render(C,H)}})});var x7=n(()=>{s7()});function u7(e){return U5(e,()=>{let C=Math.max(...e,4),H=e.map((V,L)=>V?`M${L+.15} 1v${-Math.sqrt(V/C).toFixed(2)}h.7V1z`:"");return t`<svg class="bars" viewBox="0 0 ${e.length} 1" preserveAspectRatio="none" aria-hidden="true">
      <path d=${H.join("")}></path>
    </svg>`})}function D4({entities:e}){return e.length?e.map(({name:C,changes:H})=>t`<div class="title entity muted small" title=${C}><span>${C}</span></div>
      <div class="lane" role="img" aria-label="${C}: ${m2("changes",{count:p1(H)})}">${u7(H)}</div>`):t`<div class="title"></div><div class="lane"><span class="hint muted small">${m2("noChange")}</span></div>`}function Z7(e,C,H,V){return e.status.areas.map(({id:L,name:M})=>{let r=C.areas.find(a=>a.id===L);if(!r)return A;let i=p1(r.open.map(({start:a,end:d})=>d-a)),o=`${i?m2("openFor",{duration:E(i)}):m2("neverOpen")}, ${m2("changes",{count:p1(r.changes)})}`;return t`<div class="title">
        <button class="area" title=${M} aria-expanded=${L===H} @click=${()=>V(L)}>
          ${Z(L===H?V3:Y1)}<span>${M}</span>
        </button>
      </div>
      <div class="lane" role="img" aria-label="${M}: ${o}">
        ${U5([r,e.clock],()=>r.open.map(a=>t`<span class="open" style=${e1(a,C)} title=${m2("openDuring",{span:e.clock.span(a)})}></span>`))}
        ${u7(r.changes)}
      </div>
      ${L===H?D4(r):A}`})}var m2,c7,S7=n(()=>{"use strict";T();c();x7();j();n5();g();B2();D();K();m2=v(D1);c7=s`
  .area {
    --icon: 16px;
    justify-content: start; gap: 2px; width: 100%; min-height: 32px; padding: 0; border-radius: 4px;
    color: inherit; font-size: 13px; font-weight: 400; outline-offset: -2px;
  }
  .entity { padding-inline-start: 18px; }
  .area span, .entity span {
    max-height: 2.3em; overflow: hidden; text-overflow: ellipsis; line-height: 1.15; text-align: start;
  }
  .open {
    background: color-mix(in srgb, var(--primary-color) 24%, transparent);
    border-top: 2px solid var(--primary-color);
  }
  .lane .open { position: absolute; top: 4px; bottom: 0; }
  .bars {
    position: absolute; bottom: 0; width: 100%; height: 20px; pointer-events: none;
    fill: var(--secondary-text-color);
  }
  .legend { gap: 4px 16px; margin-top: 12px; }
  .legend i { display: inline-block; width: 14px; height: 12px; margin-inline-end: 6px; vertical-align: -1px; }
  .legend .busy { background: repeating-linear-gradient(90deg, currentColor 0 2px, transparent 2px 4px); }
  .tip { flex: 1 1 260px; text-align: end; }
  @media (max-width: 600px) {
    .area { font-size: 12px; }
    .entity { padding-inline-start: 4px; font-size: 11px; }
    .tip { text-align: start; }
  }
`});var h7,g7=n(()=>{"use strict";c();h7=s`
  :host { --title: 132px; }
  .tools { gap: 4px; margin-bottom: 8px; }
  .scroller { overflow-x: auto; scrollbar-width: thin; direction: ltr; scroll-padding-left: var(--title); }
  .lanes {
    position: relative; display: grid; grid-template-columns: var(--title) minmax(0, 1fr);
    width: calc(var(--title) + (100% - var(--title)) * var(--zoom));
    user-select: none; -webkit-user-select: none;
  }
  .title {
    position: sticky; left: 0; z-index: 2; display: flex; align-items: center; min-width: 0;
    padding-inline-end: 6px; background: var(--surface);
  }
  .axis { position: relative; height: 22px; overflow: hidden; font-size: 11px; }
  .axis span { position: absolute; bottom: 0; padding: 0 0 2px 4px; border-left: 1px solid var(--line); white-space: nowrap; }
  .lane {
    position: relative; min-height: 32px; border-bottom: 1px solid var(--line);
    background: linear-gradient(90deg, var(--faint) 1px, transparent 0) 0 0 / var(--tick) 100%;
  }
  .tall { height: 52px; }
  .labels { background-color: color-mix(in srgb, var(--text) 3%, transparent); }
  /* A sideways swipe here labels. Everywhere else it scrolls. */
  .editable, .editable * { touch-action: pan-y; }
  .editable { cursor: crosshair; }
  .hint {
    position: sticky; left: var(--title); display: inline-flex; align-items: center;
    height: 100%; padding-inline: 12px; pointer-events: none;
  }
  .overlay { position: absolute; inset: 22px 0 0 var(--title); pointer-events: none; overflow: hidden; }
  .mark {
    position: absolute; height: 100%; min-width: 6px; border: 2px solid var(--warning-color); border-radius: 4px;
    background: color-mix(in srgb, var(--warning-color) 15%, transparent);
  }
  .future {
    position: absolute; height: 100%; border-left: 2px solid var(--error-color);
    background: repeating-linear-gradient(135deg, var(--faint) 0 1px, transparent 1px 7px);
  }

  .block {
    --icon: 16px;
    position: absolute; top: 6px; bottom: 6px; gap: 4px; min-width: 2px; min-height: 0; padding: 0;
    container-type: inline-size; border-radius: 4px;
    background-color: color-mix(in srgb, var(--colour) 30%, var(--surface));
    box-shadow: inset 0 -3px var(--colour), 0 0 0 0.5px var(--surface);
    color: inherit; font-size: 12px;
  }
  .face {
    position: sticky; left: calc(var(--title) + 6px); right: 6px;
    display: flex; align-items: center; gap: 4px; min-width: 0; pointer-events: none;
  }
  .face .icon { color: color-mix(in srgb, var(--colour) 65%, var(--text)); }
  .block:focus-visible { z-index: 1; }
  .labels .fixed {
    background-image: repeating-linear-gradient(135deg, var(--faint) 0 4px, transparent 4px 8px);
  }
  @container (max-width: 76px) { .block .name { display: none; } }
  @container (max-width: 15px) { .block .icon { display: none; } }
  .handle { position: absolute; top: 0; bottom: 0; width: min(10px, 30%); cursor: ew-resize; }
  .handle.start { left: 0; }
  .handle.end { right: 0; }
  .handle::after {
    content: ""; position: absolute; inset: 12px calc(50% - 1px) 14px;
    border-radius: 1px; background: var(--text); opacity: 0;
  }
  .block:hover .handle::after { opacity: 0.6; }
  @media (pointer: coarse) {
    .handle { width: min(20px, 30%); }
    @container (min-width: 36px) { .handle::after { opacity: 0.4; } }
  }
  .ghost {
    position: absolute; z-index: 3; top: 3px; bottom: 3px; display: flex; justify-content: center;
    border: 2px solid var(--primary-color); border-radius: 6px; pointer-events: none;
    background: color-mix(in srgb, var(--primary-color) 25%, transparent);
  }
  .ghost b {
    position: absolute; bottom: calc(100% + 6px); padding: 2px 8px; border-radius: 4px;
    background: var(--text); color: var(--surface);
  }
  @media (max-width: 600px) {
    :host { --title: 88px; }
    h3.title { font-size: 12px; }
  }
`});function W4({label:e,edge:C},H){let V={...e,[C]:H},{start:L,end:M}=V.start<V.end?V:e;return{start:L,end:M,label:e}}function I4(e,C){let H=C.pointerType==="mouse"?0:Math.abs(C.clientY-e.clientY);return Math.abs(C.clientX-e.clientX)>=Math.max($4,H)}var $4,N4,m5,f7=n(()=>{"use strict";j();$4=4,N4=5;m5=class{constructor(C){this.host=C;this.claim=C=>{this.current&&C.cancelable&&C.preventDefault()}}begin(C,H,V){if(C.button!==0||!C.isPrimary)return;let L=this.timeAt(C,H),M=new AbortController,r=(a,d)=>window.addEventListener(a,d,{signal:M.signal}),i=a=>{this.current=a,this.host.requestUpdate()},o=()=>{M.abort(),i()};r("pointermove",a=>{if(!this.current&&!I4(C,a))return;H.setPointerCapture(C.pointerId);let d=this.timeAt(a,H);i(V?W4(V,d):{start:Math.min(L,d),end:Math.max(L,d)})}),r("pointerup",async()=>{M.abort(),this.current&&this.current.start<this.current.end&&await this.host.dropped(this.current),i()}),r("pointercancel",o),r("keydown",a=>a.key==="Escape"&&o())}timeAt({clientX:C},H){let{start:V,end:L}=this.host.day,{left:M,width:r}=H.getBoundingClientRect(),i=(L-V)/r,o=V+(C-M)*i,a=i>30?5*k:k,[d]=this.host.edges().filter(u=>Math.abs(u-o)<=N4*i).sort((u,S)=>Math.abs(u-o)-Math.abs(S-o)),m=d??Math.round(o/a)*a;return Math.max(V,Math.min(m,L,Math.floor(O()/k)*k))}}});function z5(e){let C=[...e.currentTarget.querySelectorAll("button")].sort((L,M)=>Number(L.dataset.start)-Number(M.dataset.start)),H=C.indexOf(e.target),V={ArrowLeft:H-1,ArrowRight:H+1,Home:0,End:C.length-1}[e.key];V!==void 0&&(e.preventDefault(),C[V]?.focus())}var O7=n(()=>{"use strict"});var G,U4,k7,Q,y7=n(()=>{"use strict";T();c();F();j();L1();g();B2();v1();D();K();s1();S7();g7();f7();O7();G=v(D1),U4=16,k7="(max-width: 600px)",Q=class extends f{constructor(){super(...arguments);this.labels=[];this.resident="";this.zoom=matchMedia(k7).matches?4:1;this.drag=new m5(this)}get episodes(){return this.day.episodes[this.resident]??[]}get editable(){return this.home.person(this.resident).can_label}get mark(){let{marked:H,day:V}=this;return H&&H.start<V.end&&V.start<H.end?H:void 0}edges(){return[...this.episodes,...this.labels].flatMap(({start:H,end:V})=>[H,V])}async dropped({start:H,end:V,label:L}){L?(H!==L.start||V!==L.end)&&await this.editor.save({...L,start:H,end:V}):this.editor.open({start:H,end:V,resident:this.resident})}updated(H){if(!(H.has("day")&&H.get("day")?.date!==this.day.date)&&!(H.has("marked")&&this.marked))return;let{start:L,end:M}=this.day,r=this.mark?.start??O()-U;if(r>M)return;let{scrollWidth:i,clientWidth:o}=this.scroller;this.scroller.scrollLeft=(r-L)/(M-L)*i-o/2}async zoomBy(H){let{scrollLeft:V,scrollWidth:L,clientWidth:M}=this.scroller,r=(V+M/2)/L;this.zoom*=H,await this.updateComplete,this.scroller.scrollLeft=r*this.scroller.scrollWidth-M/2}render(){let{home:H,day:V}=this,L=(V.end-V.start)/U,M=Math.ceil((matchMedia(k7).matches?4:2)/this.zoom),r=Array.from({length:Math.ceil(L/M)},(o,a)=>V.start+a*M*U),i=o=>{this.expanded=o===this.expanded?void 0:o};return t`<div class="row tools">
        <slot></slot><span class="grow"></span>
        ${z(m3,G("zoomOut"),()=>this.zoomBy(1/2),this.zoom===1)}
        ${z(l3,G("zoomIn"),()=>this.zoomBy(2),this.zoom===U4)}
      </div>
      <div class="scroller">
        <div class="lanes" style="--zoom:${this.zoom};--tick:${100*M/L}%">
          <div class="title"></div>
          <div class="axis muted" aria-hidden="true">
            ${r.map(o=>t`<span style=${e1({start:o,end:o},V)}>${H.clock.hour(o)}</span>`)}
          </div>
          <h3 class="title">${G("recognised")}</h3>
          <div class="lane tall" role="group" aria-label=${G("recognised")} @keydown=${z5}>
            ${this.episodes.map((o,a)=>this.episode(o,a))}
            ${this.episodes.length?A:this.hint(G("nothingRecognised"))}
          </div>
          <h3 class="title">${G("labels")}</h3>
          ${this.labelLane()}
          ${Z7(H,V,this.expanded,i)}
          <div class="overlay">
            ${this.mark?t`<div class="mark" style=${e1(this.mark,V)}></div>`:A}
            ${O()<V.end?t`<div class="future" style=${e1({start:O(),end:V.end},V)}></div>`:A}
          </div>
        </div>
      </div>
      <div class="wrap legend muted small">
        <span><i class="open"></i>${G("gateOpen")}</span><span><i class="busy"></i>${G("sensorChanges")}</span>
        ${this.editable?t`<span class="tip">${G("dragTip")}</span>`:A}
      </div>`}hint(H){return t`<span class="hint muted small">${H}</span>`}block(H,V,L,M,r=A){let{colour:i,glyph:o,name:a}=this.home.activity(H.activity),d=[a,this.home.clock.span(H),V].filter(Boolean).join(", ");return t`<button class="block ${M?"":"fixed"}" style="--colour:${i};${e1(H,this.day)}"
      aria-label=${d} title=${d} data-start=${H.start} tabindex=${L?0:-1}
      @click=${M??(()=>this.editor.tell({text:d}))}
    ><span class="face">${o}<span class="name cut">${a}</span></span>${r}</button>`}episode(H,V){let L=()=>this.editor.open({...H,resident:this.resident,recognised:!0}),M=w1(H.confidence);return this.block(H,M,V===0,this.editable?L:void 0)}labelLane(){let H=this.drag.current,{draft:V}=this.editor,L=H??(V?.id||V?.question?void 0:V),M=r=>{let i=r.target.handle;this.editable&&this.drag.begin(r,r.currentTarget,i)};return t`<div class="lane tall labels ${this.editable?"editable":""}" role="group" aria-label=${G("labels")}
      @pointerdown=${M} @touchmove=${this.drag.claim} @keydown=${z5}>
      ${this.labels.map((r,i)=>this.label(r,i))}
      ${this.labels.length||L?A:this.hint(this.editable?G("dragHere"):G("noLabels"))}
      ${L?t`<div class="ghost" style=${e1(L,this.day)}><b class="small figure">${this.home.clock.span(L)}</b></div>`:A}
    </div>`}label(H,V){let{id:L,source:M,resident:r,start:i,end:o}=H,a=M?G("fromSource",{source:M}):r===this.resident?"":G("forEveryone");if(!L||!this.home.person(r).can_label)return this.block(H,a,V===0);let d=t`
      ${i>=this.day.start?t`<span class="handle start" .handle=${{label:H,edge:"start"}}></span>`:A}
      ${o<=this.day.end?t`<span class="handle end" .handle=${{label:H,edge:"end"}}></span>`:A}`;return t`<span @keydown=${u=>{["Delete","Backspace"].includes(u.key)&&!u.repeat&&this.editor.delete(L)}}>${this.block(H,a,V===0,()=>this.editor.open(H),d)}</span>`}};Q.styles=[N,$,h7,c7],p([x({attribute:!1})],Q.prototype,"home",2),p([x({attribute:!1})],Q.prototype,"editor",2),p([x({attribute:!1})],Q.prototype,"day",2),p([x({attribute:!1})],Q.prototype,"labels",2),p([x({attribute:!1})],Q.prototype,"marked",2),p([x()],Q.prototype,"resident",2),p([w()],Q.prototype,"zoom",2),p([w()],Q.prototype,"expanded",2),p([r2(".scroller")],Q.prototype,"scroller",2),Q=p([h("home-activity-chart")],Q)});var j1,z4,l5,b7=n(()=>{"use strict";i1();o5();g();k2();$5();a2();j1=v(E1),z4=6e3,l5=class{constructor(C){this.host=C;this.undoing=!1;this.onKey=C=>{let H=C.composedPath()[0].matches?.("input, textarea");C.key==="z"&&(C.ctrlKey||C.metaKey)&&!C.shiftKey&&!H&&!this.draft&&this.undo()};C.addController(this)}hostConnected(){window.addEventListener("keydown",this.onKey)}hostDisconnected(){window.removeEventListener("keydown",this.onKey),clearTimeout(this.timer)}get canUndo(){return n1.steps().length>0}open(C){this.draft=C,this.host.requestUpdate()}save(C){let{api:H,clock:V}=this.host.home,{name:L}=this.host.home.activity(C.activity);return this.change(H.saveLabel(C),j1("labelledDuring",{activity:L,span:V.span(C)}))}confirm(C){let{home:H}=this.host,V=j1("confirmed",{activity:H.activity(C.activity).name,span:H.clock.span(C)});return this.change(H.api.confirm(C),V,j1("unchanged"))}delete(C){return this.change(this.host.home.api.deleteLabel(C),j1("deleted"))}answer(C,H){let V=H?j1("labelled",{activity:this.host.home.activity(H).name}):j1("skipped");return this.change(this.host.home.api.answer(C,H),V)}async undo(C=n1.steps().at(-1)){if(!C||this.undoing)return;this.undoing=!0;let H=n1.undo(this.host.home.api,C).then(()=>null);await this.change(H,j1("undone",{change:C.text})),this.undoing=!1}tell(C){clearTimeout(this.timer),this.notice=C,C&&!C.stays&&(this.timer=window.setTimeout(()=>this.tell(),z4)),this.host.requestUpdate()}async change(C,H,V=H){V1();try{let L=await C;if(this.draft=void 0,!L)return this.tell({text:V});let M={edit:L.id,text:H},r=a5(this.host.home,L);n1.add(M),this.tell({text:r?`${H}. ${r}`:H,step:M,stays:!!r})}catch(L){this.draft?this.open({...this.draft,error:H1(L)}):this.tell({text:H1(L),stays:!0})}}}});function _4({start:e,end:C},H){let V=H.filter(M=>M.start<C&&e<M.end),L=new Map;for(let M=e;M<C;M+=k){let r=V.findLast(i=>i.start<=M&&M<i.end)?.activity;L.set(r,(L.get(r)??0)+k)}return[...L].sort((M,r)=>r[1]-M[1])[0]?.[0]}function w7(e,C,H,V,L){if(!V.length)return A;let M=H===""&&e.residents.length>0,r=e.person(H).can_label,i=a=>{let d=e.activity(a.activity),m={...a,resident:H,recognised:!0},u=`${d.name}, ${e.clock.span(a)}`,S=_4(a,L),q=r&&(!M||a.activity==="away"),m1=S?t`<span class="verdict tinted small">
          ${Z(H3)}<span class="cut ${S===a.activity?"word":""}">${S===a.activity?Z1("confirmed"):Z1("was",{activity:e.activity(S).name})}</span>
        </span>`:A;return t`<li class="row episode">
      ${k1(d)}
      <div class="grow">
        <div class="cut"><b>${d.name}</b> <span class="muted small">${E(a.end-a.start)}</span></div>
        <div class="muted small cut">${e.clock.span(a)} · ${w1(a.confidence)}</div>
      </div>
      <div class="row verbs">
        ${m1}
        ${q&&!S?t`<button class="tonal" aria-label=${Z1("confirmThis",{episode:u})} title=${Z1("confirm")} @click=${()=>C.confirm(m)}>
                ${Z(D2)}<span class="word">${Z1("confirm")}</span>
              </button>`:A}
        ${r?z(W2,Z1("correctThis",{episode:u}),()=>C.open(m)):A}
      </div>
    </li>`},o=Z1(M?"pickResident":"confirmHint");return t`<section class="card stack tight">
    <div><h2>${Z1("episodes")}</h2>${r?t`<p class="muted">${o}</p>`:A}</div>
    <ul class="episodes">${V.toReversed().map(i)}</ul>
  </section>`}var Z1,B7,P7=n(()=>{"use strict";T();c();j();t2();L1();g();B2();U1();D();Z1=v(D1);B7=s`
  .episodes { columns: 420px; column-gap: 32px; }
  .episode { --badge: 36px; padding-block: 8px; border-top: 1px solid var(--line); break-inside: avoid; }
  .verbs { position: relative; gap: 0; margin-inline-end: -8px; }
  .verbs .tonal { padding: 0 12px; }
  .verbs .round { --icon: 20px; color: var(--secondary-text-color); }
  .verdict { --colour: var(--success-color); --icon: 16px; display: flex; align-items: center; gap: 4px; max-width: 140px; }
  @media (max-width: 500px) {
    .word { position: absolute; width: 1px; clip-path: inset(50%); overflow: hidden; }
    .verdict:has(.word) { --icon: 22px; padding-inline: 11px; }
    .verdict { max-width: 84px; }
  }
`});var v5,c1,T7=n(()=>{"use strict";c();F();g();k2();v1();s1();v5=v(E1),c1=class extends f{constructor(){super(...arguments);this.label="";this.time=0;this.initial=0}willUpdate(){this.hasUpdated||(this.initial=this.time)}read(){let H=[...this.inputs];if(!H.every(r=>r.validity.valid))return{error:v5("incomplete")};if(H.every(r=>r.value===r.defaultValue))return{time:this.initial};let[V="",L=""]=H.map(r=>r.value),M=this.clock.moment(V,L,this.initial);return M===void 0?{error:v5("skippedTime")}:{time:M}}render(){let{clock:H,initial:V,label:L}=this;return t`<div class="muted small">${L}</div>
      <div class="wrap" @input=${()=>this.dispatchEvent(new CustomEvent("entered",{detail:this.read()}))}>
        <input type="date" required min="2000-01-01" max="2099-12-31" aria-label=${v5("dateOf",{edge:L})} value=${H.date(V)} />
        <input type="time" required aria-label=${v5("timeOf",{edge:L})} value=${H.reading(V)} />
      </div>`}};c1.styles=[N,$,s`input { flex: 1 1 120px; min-width: 0; }`],p([x({attribute:!1})],c1.prototype,"clock",2),p([x()],c1.prototype,"label",2),p([x({attribute:!1})],c1.prototype,"time",2),p([t0("input")],c1.prototype,"inputs",2),c1=p([h("home-activity-time-field")],c1)});var K1,S1,R7=n(()=>{"use strict";c();F();j();g();k2();P5();K();r1();Q1();T7();K1=v(E1),S1=class extends f{constructor(){super(...arguments);this.unreadable={};this.saving=!1}get fault(){let{start:H,end:V}=this.draft;return this.unreadable.start??this.unreadable.end??(H<V?void 0:K1("endBeforeStart"))}async save(H){let{draft:V,editor:L}=this;this.saving||this.fault||(this.saving=!0,V.question?await L.answer(V.question,H):V.recognised&&H===V.activity?await L.confirm({...V,activity:H}):await L.save({...V,activity:H}),this.saving=!1)}render(){let{home:H,editor:V,draft:L,fault:M}=this,{id:r,activity:i,question:o,start:a,end:d}=L;return t`<home-activity-dialog
      heading=${K1(r?"editLabel":"whatHappened")}
      subheading=${H.who(L.resident)+(M?"":` \xB7 ${E(d-a)}`)}
      @closed=${()=>V.open()}
    >
      <div class="stack">
        ${o?t`<p>${H.clock.dayOf(a)}, ${H.clock.span(L)}</p>`:t`<div class="times">${this.field("start")}${this.field("end")}</div>`}
        ${A1(M??L.error)}
        ${M5(H,m=>this.save(m),i)}
      </div>
      ${i?t`<div slot="actions" class="row between">
              ${r?t`<button class="danger" @click=${()=>V.delete(r)}>${K1("delete")}</button>`:t`<span></span>`}
              <button class="filled" ?disabled=${!!M} @click=${()=>this.save(i)}>${K1(r?"save":"confirm")}</button>
            </div>`:A}
    </home-activity-dialog>`}field(H){let V=({detail:L})=>{this.unreadable={...this.unreadable,[H]:"error"in L?L.error:void 0},"time"in L&&this.editor.open({...this.draft,[H]:L.time,error:void 0})};return t`<home-activity-time-field .clock=${this.home.clock} label=${K1(H)} .time=${this.draft[H]}
      @entered=${V}></home-activity-time-field>`}};S1.styles=[Y,s`.times { display: grid; gap: 8px; }`],p([x({attribute:!1})],S1.prototype,"home",2),p([x({attribute:!1})],S1.prototype,"editor",2),p([x({attribute:!1})],S1.prototype,"draft",2),p([w()],S1.prototype,"unreadable",2),S1=p([h("home-activity-label-dialog")],S1)});var E7,F7=n(()=>{E7={heading:{en:"Questions",de:"Fragen",fr:"Questions",nl:"Vragen",es:"Preguntas"},hint:{en:"Your answers to these would teach it most.",de:"Aus deinen Antworten hierauf lernt es am meisten.",fr:"Vos r\xE9ponses \xE0 celles-ci lui apprendraient le plus.",nl:"Van je antwoorden hierop leert het het meest.",es:"Tus respuestas a estas son las que m\xE1s le ense\xF1ar\xEDan."},whatWasDoing:{en:"What was {name} doing?",de:"{name}: Was war da los?",fr:"Que faisait {name}\xA0?",nl:"Wat deed {name}?",es:"{name}: \xBFqu\xE9 estaba pasando?"},whatHappened:{en:"What was happening?",de:"Was war da los?",fr:"Que se passait-il\xA0?",nl:"Wat gebeurde er?",es:"\xBFQu\xE9 estaba pasando?"},somethingElse:{en:"Something else",de:"Etwas anderes",fr:"Autre chose",nl:"Iets anders",es:"Otra cosa"},show:{en:"Show on the timeline",de:"In der Zeitleiste zeigen",fr:"Voir sur la chronologie",nl:"Op de tijdlijn tonen",es:"Ver en la cronolog\xEDa"},skip:{en:"Skip",de:"\xDCberspringen",fr:"Passer",nl:"Overslaan",es:"Omitir"}}});function D7(e,C,H){let V=e.status.questions.filter(({resident:M})=>e.person(M).can_label);if(!V.length)return A;let L=M=>{let{id:r,start:i,end:o,resident:a,options:d}=M;return t`<li class="question stack tight">
      <div>
        <h3>${e.residents.length?X1("whatWasDoing",{name:e.who(a)}):X1("whatHappened")}</h3>
        <p class="muted">${e.clock.dayOf(i)}, ${e.clock.span(M)}</p>
      </div>
      <div class="wrap">
        ${d.map(m=>{let{colour:u,glyph:S,name:q}=e.activity(m);return t`<button class="chip tinted" style="--colour:${u}" @click=${()=>C.answer(r,m)}>
            ${S}<span>${q}</span>
          </button>`})}
        <button class="chip" @click=${()=>C.open({start:i,end:o,resident:a,question:r})}>${X1("somethingElse")}</button>
      </div>
      <div class="row between verbs">
        <button @click=${()=>H(M)}>${X1("show")}</button>
        <button @click=${()=>C.answer(r,null)}>${X1("skip")}</button>
      </div>
    </li>`};return t`<section class="card stack tight">
    <div><h2>${X1("heading")}</h2><p class="muted">${X1("hint")}</p></div>
    <ul class="columns">${V.map(L)}</ul>
  </section>`}var X1,$7=n(()=>{"use strict";c();g();F7();X1=v(E7)});function N7(e){let{notice:C}=e;return t`<div class="toasts" role="status">
    ${C?t`<div class="toast row">
            <p class="grow">${C.text}</p>
            ${C.step?t`<button @click=${()=>e.undo(C.step)}>${l("undo")}</button>`:A}
            ${z($2,l("dismiss"),()=>e.tell())}
          </div>`:A}
  </div>`}var W7,I7=n(()=>{"use strict";T();c();I();D();W7=s`
  .toasts {
    position: fixed; z-index: 5; inset: auto 8px 16px; display: flex; justify-content: center;
    pointer-events: none;
  }
  .toast {
    --accent: #7fd4ff;
    gap: 0; min-width: 300px; max-width: 640px; padding: 4px 4px 4px 16px; border-radius: 8px; pointer-events: auto;
    background: #323232; color: #fff; box-shadow: 0 3px 12px rgb(0 0 0 / 0.35);
  }
  @media (max-width: 1100px) { .toasts { bottom: calc(68px + var(--safe-area-inset-bottom, 0px)); } }
`});var P2,Q4,l2,U7=n(()=>{"use strict";P1();T();c();F();n2();j();i1();t2();I();D();r1();b2();Q1();y7();b7();P7();R7();g();B2();$7();I7();P2=v(D1),Q4=2*k,l2=class extends J{constructor(){super(...arguments);this.editor=new l5(this);this.day=new W(this,{task:([H,V])=>H.day(V),args:()=>{let{api:H,status:V}=this.home,L=this.chosen?0:Math.floor(O()/Q4),{activity:M}=this.home.person(this.resident);return[H,this.date,V.model_revision,L,this.chosen??M]}});this.labels=new W(this,{task:async([H])=>H&&{date:H.date,all:await this.home.api.labels(H)},args:()=>[this.day.value,this.home.status.label_revision]})}get chosen(){let{date:H}=T1();return H&&H<this.home.clock.date(O())?H:void 0}get date(){return this.chosen??this.home.clock.date(O())}go(H){O1(this,"date-chosen",H&&H<this.home.clock.date(O())?H:void 0)}show(H){this.go(this.home.clock.date(H.start)),this.shown={...H},O1(this,"resident-chosen",H.resident),this.scrollIntoView({block:"start"})}render(){let{home:H,editor:V}=this,L=H.status.people.map(({id:M})=>({id:M,name:H.who(M)}));return t`<div class="stack">
        <div class="wrap between">${this.dayPicker()}${this.whose(L)}</div>
        ${this.loaded(this.day,M=>this.content(M))}
      </div>
      ${V.draft?t`<home-activity-label-dialog .home=${H} .editor=${V} .draft=${V.draft}></home-activity-label-dialog>`:A}
      ${N7(V)}`}dayPicker(){let{clock:H}=this.home;return t`<div class="row days">
      ${z(L3,P2("previousDay"),()=>this.go(K2(this.date,-1)))}
      <label class="date">
        <h2>${H.dayName(this.date)}</h2>
        <input type="date" aria-label=${P2("day")} .value=${this.date} min="2000-01-01" max=${H.date(O())}
          @click=${V=>V.target.showPicker()}
          @change=${({target:V})=>V.validity.valid&&this.go(V.value)} />
      </label>
      ${z(Y1,P2("nextDay"),()=>this.go(K2(this.date,1)),!this.chosen)}
      ${this.chosen?t`<button @click=${()=>this.go("")}>${l("today")}</button>`:A}
    </div>`}content(H){let{home:V,editor:L,resident:M}=this,r=this.labelsOn(H),i=this.chosen?H.start+12*U:Math.floor(O()/k)*k,o={start:i-30*k,end:i,resident:M},a=V.status.questions.some(({id:m})=>m===this.shown?.id)?this.shown:void 0,d=this.labels.status===x1.ERROR;return t`<div class="stack ${H.date===this.date?"":"stale"}">
      ${A1(d?P2("labelsFailed"):void 0)}
      <home-activity-chart class="card" .home=${V} .editor=${L} .day=${H} .labels=${r}
        .resident=${M} .marked=${a}>
        ${V.person(M).can_label?t`<button class="tonal" @click=${()=>L.open(o)}>${Z(I2)}${P2("addLabel")}</button>
                <button ?disabled=${!L.canUndo} @click=${()=>L.undo()}>${Z(B3)}${l("undo")}</button>`:A}
      </home-activity-chart>
      ${D7(V,L,m=>this.show(m))}
      ${w7(V,L,M,H.episodes[M]??[],r)}
    </div>`}labelsOn(H){let{date:V,all:L=[]}=this.labels.value??{},M=r=>(r.id?2:0)+(r.resident===""?0:1);return L.filter(r=>V===H.date&&[this.resident,""].includes(r.resident)).sort((r,i)=>M(r)-M(i))}};l2.styles=[Y,B7,W7,s`
      :host { scroll-margin-top: 16px; }
      .days { gap: 0; }
      .date { position: relative; min-width: 120px; padding: 6px 4px; border-radius: 8px; text-align: center; }
      .date:has(:focus-visible) { outline: 2px solid var(--accent); }
      .date input { position: absolute; inset: 0; width: 100%; opacity: 0; cursor: pointer; }
      .question { padding: 12px; border-radius: 12px; background: var(--faint); }
      .question .chip { font-weight: 400; }
      .question .verbs { margin: auto -8px -6px; }
    `],p([w()],l2.prototype,"shown",2),l2=p([h("home-activity-timeline")],l2)});var _7,z7=n(()=>{_7={timeline:{en:"Timeline",de:"Zeitleiste",fr:"Chronologie",nl:"Tijdlijn",es:"Cronolog\xEDa"},model:{en:"Model",de:"Modell",fr:"Mod\xE8le",nl:"Model",es:"Modelo"},areas:{en:"Areas",de:"Bereiche",fr:"Pi\xE8ces",nl:"Ruimtes",es:"\xC1reas"},routine:{en:"Routine",de:"Routine",fr:"Routine",nl:"Routine",es:"Rutina"},sidebar:{en:"Sidebar toggle",de:"Seitenleiste umschalten",fr:"Afficher ou masquer la barre lat\xE9rale",nl:"Zijbalk tonen of verbergen",es:"Mostrar u ocultar la barra lateral"},settings:{en:"Home Activity settings",de:"Einstellungen von Home Activity",fr:"Param\xE8tres de Home Activity",nl:"Instellingen van Home Activity",es:"Configuraci\xF3n de Home Activity"}}});var G7={};Q5(G7,{Panel:()=>h1});var s5,_5,h1,Q7=n(()=>{"use strict";T();c();F();C7();n2();i1();t2();D();T5();r1();e7();n7();m7();Q1();U7();g();z7();s5=v(_7),_5=[{path:"/timeline",name:"timeline",icon:C3,tag:y2`home-activity-timeline`},{path:"/model",name:"model",icon:Y5,tag:y2`home-activity-model`},{path:"/areas",name:"areas",icon:N2,tag:y2`home-activity-areas`},{path:"/routine",name:"routine",icon:E2,tag:y2`home-activity-routine`}],h1=class extends B1{constructor(){super(...arguments);this.narrow=!1;this.route={path:""}}resident({status:H,residents:V}){return(H.people.find(({id:M})=>M===T1().resident)??V.find(({is_user:M})=>M)??V[0])?.id??""}choose(H){return({detail:V})=>{let L={...T1(),[H]:V??void 0};history.replaceState(history.state,"",u1(this.route.path,L)),this.requestUpdate()}}updated(H){H.has("route")&&H.get("route")?.path!==this.route.path&&(this.main.scrollTop=0)}render(){let H=_5.find(({path:L})=>L===this.route.path)??_5[0],V=this.narrow||this.hass?.dockedSidebar==="always_hidden";return t`<header class="row">
        ${V?z(v3,s5("sidebar"),()=>O1(this,"hass-toggle-menu")):A}
        <h1 class="grow cut">Home Activity</h1>
        ${this.home?.status.is_admin?t`<a class="button round" href=${R5} aria-label=${s5("settings")}
                title=${s5("settings")} @click=${C1}>${Z(e3)}</a>`:A}
      </header>
      <nav aria-label="Home Activity">
        ${_5.map(L=>t`<a href=${u1(L.path,T1())} aria-current=${L===H?"page":"false"}
            @click=${C1}>${Z(L.icon)}${s5(L.name)}</a>`)}
      </nav>
      <main @resident-chosen=${this.choose("resident")} @date-chosen=${this.choose("date")}>
        ${this.home?J0`<${H.tag} .home=${this.home} .resident=${this.resident(this.home)}></${H.tag}>`:t`<div class="card">${t5(this.status)}</div>`}
      </main>`}};h1.styles=[Y,s`
      :host {
        display: grid; grid-template: var(--header-height, 56px) minmax(0, 1fr) auto / minmax(0, 1fr);
        height: calc(100dvh - var(--safe-area-inset-top, 0px) - var(--safe-area-inset-bottom, 0px));
        background: var(--primary-background-color);
      }
      header, nav { color: var(--app-header-text-color); }
      header {
        grid-area: 1 / 1; gap: 0; padding: 0 12px;
        background: var(--app-header-background-color);
        border-bottom: var(--app-header-border-bottom, 1px solid var(--line));
      }
      h1 { margin-inline: 12px; font-size: 20px; font-weight: 400; }
      nav { grid-area: 1 / 1; justify-self: center; display: flex; }
      nav a {
        display: flex; align-items: center; justify-content: center; gap: 8px; padding: 0 16px;
        border-bottom: 2px solid transparent; color: inherit; text-decoration: none; outline-offset: -4px;
      }
      nav a[aria-current="page"] { border-color: currentColor; font-weight: 500; }
      main { position: relative; grid-area: 2 / 1; padding: 16px; overflow-y: auto; }
      main > * { max-width: 1280px; margin-inline: auto; }
      @media (max-width: 1100px) {
        nav {
          --icon: 24px;
          grid-area: 3 / 1; justify-self: stretch; height: 56px; border-top: 1px solid var(--line);
          background: var(--sidebar-background-color); color: var(--secondary-text-color);
        }
        nav a { flex: 1; flex-direction: column; gap: 0; padding: 0; font-size: 12px; }
        nav a[aria-current="page"] { color: var(--accent); }
      }
      :host([narrow]) main { padding: 12px 8px; }
    `],p([x({type:Boolean,reflect:!0})],h1.prototype,"narrow",2),p([x({attribute:!1})],h1.prototype,"route",2),p([r2("main")],h1.prototype,"main",2),h1=p([h("home-activity-panel")],h1)});await customElements.whenDefined("home-assistant");customElements.get("home-activity-card")||(await Promise.resolve().then(()=>(j0(),q0)),await Promise.resolve().then(()=>(Q7(),G7)));
/*! Bundled license information:

@lit/reactive-element/css-tag.js:
  (**
   * @license
   * Copyright 2019 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/reactive-element.js:
lit-html/lit-html.js:
lit-element/lit-element.js:
@lit/reactive-element/decorators/custom-element.js:
@lit/reactive-element/decorators/property.js:
@lit/reactive-element/decorators/state.js:
@lit/reactive-element/decorators/event-options.js:
@lit/reactive-element/decorators/base.js:
@lit/reactive-element/decorators/query.js:
@lit/reactive-element/decorators/query-all.js:
@lit/reactive-element/decorators/query-async.js:
@lit/reactive-element/decorators/query-assigned-nodes.js:
@lit/task/task.js:
lit-html/directive.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/is-server.js:
  (**
   * @license
   * Copyright 2022 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/decorators/query-assigned-elements.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/static.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directives/guard.js:
  (**
   * @license
   * Copyright 2018 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
